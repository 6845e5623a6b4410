import { setTags } from '@shared/tagging/assets';
import { wholeTypeOf } from '@shared/tagging/characters';
import { faceBothWays, unturnedArt, unusedRuns } from '@shared/tagging/looks';
import { choicesOf, findTag } from '@shared/tagging/values';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/controls';

/** Offers to mend what keeps a type's art from walking and turning. */
export function LookAdvice({ look }: { readonly look: string }): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const settings = useProject((project) => project.settings);
  const type = wholeTypeOf(settings, look) ?? '';
  const runs = unusedRuns(library, type).map(({ id }) => id);
  const unturned = unturnedArt(library, type).map(({ id }) => id);
  const canWalk = choicesOf(findTag(settings, 'state')).includes('walk');
  const mirror = (drawn: 0 | 180): void =>
    editor.edit('Mirror Art', (tx) => faceBothWays(tx, unturned, drawn));
  return (
    <>
      {runs.length > 0 && canWalk && (
        <Field label="">
          <span className="muted grow">It has a run, but the game asks for a walk.</span>
          <Button
            onClick={() => editor.edit('Edit Tags', (tx) => setTags(tx, runs, { state: 'walk' }))}
          >
            Use the run
          </Button>
        </Field>
      )}
      {unturned.length > 0 && findTag(settings, 'facing') && (
        <Field label="">
          <span className="muted grow">
            It never turns. To mirror it, say which way it is drawn:
          </span>
          <Button onClick={() => mirror(180)}>Left</Button>
          <Button onClick={() => mirror(0)}>Right</Button>
        </Field>
      )}
    </>
  );
}
