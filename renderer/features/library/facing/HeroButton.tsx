import { PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProjectAsset } from '@shared/assets/asset';
import { partsOf } from '@shared/assets/characters';
import { FALLBACK_TYPE } from '@shared/importers/art/names';
import { adoptAsHero, drawHeroAs, HERO, isWholeOf } from '@shared/tagging/characters';
import { isMatchedType } from '@shared/tagging/gameNames';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Tooltip } from '../../../ui/Tooltip';
import { followType, idsOf } from '../selection/state';

const LABEL = 'Change the hero';

/** A sheet often shows a whole figure, while the hero is made of parts. One click bridges the two. */
export function HeroButton({ type }: { readonly type: string }): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const library = useProject((project) => project.library);
  const parts = partsOf(settings.characters, HERO);
  const isPart = parts.some((part) => part.type === type);
  const turning = (of: string): ProjectAsset[] =>
    library.ofType(of).filter(({ starter, tags }) => !starter && Object.hasOwn(tags, 'facing'));
  const turns = (of: string): boolean => turning(of).length > 0;
  const hasOtherUse = isPart
    ? parts.some((part) => part.type !== type && turns(part.type))
    : isMatchedType(settings, type);
  if (!turns(type) || hasOtherUse || isWholeOf(parts, type)) return null;

  function makeHero(): void {
    // Among the tiles, he could be matched with any of them.
    if (type !== FALLBACK_TYPE) return editor.edit(LABEL, (tx) => drawHeroAs(tx, type));
    followType(
      editor,
      editor.edit(LABEL, (tx) => adoptAsHero(tx, idsOf(turning(type)))),
    );
  }

  return (
    <Tooltip label="Draw the hero from the sprites on the wheel alone, over his shadow">
      <Button icon={PersonStanding} variant={isPart ? 'plain' : 'primary'} onClick={makeHero}>
        Use as hero
      </Button>
    </Tooltip>
  );
}
