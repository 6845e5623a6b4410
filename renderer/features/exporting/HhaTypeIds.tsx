import type { ReactNode } from 'react';
import { hhaTypeIds, MOST_HHA_ID } from '@shared/formats/hhaIds';
import type { Editor } from '../../editor/editor';
import { useEditor, useProject } from '../../editor/store';
import { Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';

/** Every id is written down, so that no other moves; a type that had this one swaps with it. */
function setTypeId(
  editor: Editor,
  ids: ReadonlyMap<string, number>,
  type: string,
  id: number,
): void {
  const swapped = [...ids].map(([each, old]) => {
    if (each === type) return [each, id] as const;
    return [each, old === id ? ids.get(type)! : old] as const;
  });
  editor.edit('Set .hha Type Id', (tx) =>
    tx.updateSettings({ hhaTypeIds: Object.fromEntries(swapped) }),
  );
}

export function HhaTypeIds(): ReactNode {
  const editor = useEditor();
  const ids = hhaTypeIds(useProject((project) => project.settings));
  return (
    <section className="stack" aria-label="Type ids">
      <h3 className="heading">Type ids</h3>
      <p className="muted">
        Match these to your engine’s enum. They are saved with the project. Giving a type an id that
        is taken swaps the two.
      </p>
      <div className="export-type-ids scroll">
        {[...ids].map(([type, id]) => (
          <Field key={type} label={type}>
            <NumberField
              label={`Id of ${type}`}
              value={id}
              min={1}
              max={MOST_HHA_ID}
              integer
              onCommit={(value) => setTypeId(editor, ids, type, value)}
            />
          </Field>
        ))}
      </div>
    </section>
  );
}
