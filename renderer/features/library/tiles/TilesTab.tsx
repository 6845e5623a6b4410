import { useMemo, type ReactNode } from 'react';
import type { ProjectAsset } from '@shared/assets/asset';
import { setType } from '@shared/tagging/assets';
import { isTerrainType } from '@shared/tagging/gameNames';
import {
  applyTemplate,
  fitTemplate,
  TILE_TEMPLATES,
  type TileTemplate,
} from '@shared/tagging/templates';
import { plural } from '@shared/words';
import { isStairs, terrainRows, terrainTypes } from '@shared/world/terrain';
import { useEditor, useProject } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { notify } from '../../../ui/toasts';
import { followType, idsOf, useSelectedAssets } from '../selection/state';
import { MaskShape } from './MaskGlyph';
import { TestRoom } from './TestRoom';
import './tiles.css';

interface TemplateCardProps {
  readonly template: TileTemplate;
  readonly selected: readonly ProjectAsset[];
}

function TemplateCard({ template, selected }: TemplateCardProps): ReactNode {
  const editor = useEditor();
  const { name, columns, rows, masks } = template;
  const placed = useMemo(() => fitTemplate(template, selected), [template, selected]);
  function apply(): void {
    const tagged = editor.edit('Apply tile template', (tx) =>
      applyTemplate(tx, template, placed ?? []),
    );
    notify(`Tagged the sides of ${plural(tagged.length, 'tile')}.`, 'success');
  }
  const [width, height] = [columns * 4, rows * 4];
  const lines = [
    ...Array.from({ length: columns - 1 }, (_, index) => `M${index * 4 + 4} 0v${height}`),
    ...Array.from({ length: rows - 1 }, (_, index) => `M0 ${index * 4 + 4}h${width}`),
  ];
  const scale = Math.min(4, Math.floor(Math.min(100 / width, 64 / height)));
  return (
    <button
      type="button"
      className="studio-card template-card"
      aria-label={name}
      title={placed ? 'Tag the selected tiles' : `Select a block of ${columns}×${rows} tiles first`}
      disabled={!placed}
      onClick={apply}
    >
      <svg viewBox={`0 0 ${width} ${height}`} width={width * scale} height={height * scale}>
        {masks.map(
          (mask, index) =>
            mask !== undefined && (
              <MaskShape
                key={index}
                mask={mask}
                column={index % columns}
                row={Math.floor(index / columns)}
              />
            ),
        )}
        <path className="grid-lines" d={lines.join('')} />
      </svg>
      <span>
        {name}{' '}
        <span className="muted">
          {columns}×{rows}
        </span>
      </span>
    </button>
  );
}

/** Terrain draws only its own types, so tiles of any other need one before their sides count. */
function TerrainNote({ selected }: Pick<TemplateCardProps, 'selected'>): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  if (selected.every(({ type }) => isTerrainType(settings, type))) return null;
  const terrains = terrainRows(settings).filter(
    ({ value, facing }) => !isStairs(value) && facing === undefined,
  );
  function move(type: string): void {
    editor.edit('Change type', (tx) => setType(tx, idsOf(selected), type));
    followType(editor, type);
  }
  return (
    <div className="studio-note terrain-note">
      <span className="grow">To auto-tile, use the selection as</span>
      {terrainTypes({ terrains })
        .filter((type) => settings.types.includes(type))
        .map((type) => (
          <Button key={type} onClick={() => move(type)}>
            {type}
          </Button>
        ))}
    </div>
  );
}

export function TilesTab(): ReactNode {
  const selected = useSelectedAssets();
  const fitting = useMemo(
    () => TILE_TEMPLATES.filter((template) => fitTemplate(template, selected)),
    [selected],
  );
  return (
    <div className="bench tiles-bench">
      <TestRoom />
      <div className="bench-controls">
        {fitting.length > 0 && <TerrainNote selected={selected} />}
        <p className="studio-hint">
          {fitting.length > 0
            ? 'Click the layout that the sheet follows.'
            : 'Drag a tile onto the place in the room that it suits. Or select a whole set, and click its layout.'}
        </p>
        <div className="template-cards">
          {[...new Set([...fitting, ...TILE_TEMPLATES])].map((template) => (
            <TemplateCard key={template.name} template={template} selected={selected} />
          ))}
        </div>
      </div>
    </div>
  );
}
