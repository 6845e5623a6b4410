import type { ProjectAsset } from '@shared/assets/asset';
import { MOST_WEIGHT, weightOf } from '@shared/assets/sets';
import { isTerrainType } from '@shared/tagging/gameNames';
import { setWeight } from '@shared/tagging/terrainSet';
import type { ReactNode } from 'react';
import { useEditor, useProject } from '../../../editor/store';
import { NumberField } from '../../../ui/NumberField';
import { idsOf } from '../selection/state';

/** How often the selected tiles are picked among their variants. */
export function WeightField({
  selected,
}: {
  readonly selected: readonly ProjectAsset[];
}): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const isVariant = ({ type, starter }: ProjectAsset): boolean =>
    !starter && isTerrainType(settings, type);
  if (selected.length === 0 || !selected.every(isVariant)) return null;
  const weights = new Set(selected.map(weightOf));
  return (
    <label
      className="row weight-field"
      title="A tile of weight 0.1 shows a tenth as often as one of weight 1"
    >
      <span className="muted grow">Weight among variants</span>
      <NumberField
        label="Weight among variants"
        value={weights.size === 1 ? [...weights][0] : undefined}
        min={0}
        max={MOST_WEIGHT}
        step={0.1}
        onCommit={(weight) =>
          editor.edit('Set Weight', (tx) => setWeight(tx, idsOf(selected), weight))
        }
      />
    </label>
  );
}
