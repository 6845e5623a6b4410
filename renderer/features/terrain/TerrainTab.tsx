import { facingsOf, isBaseTerrain, terrainTable } from '@shared/world/terrain';
import { Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton, CommandKey } from '../../editor/CommandButton';
import { useCommands } from '../../editor/commands';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { EmptyState } from '../../ui/Section';
import { formatShortcut } from '../../ui/shortcuts';
import {
  brushCommandId,
  chooseTerrain,
  describeTerrain,
  heldTerrain,
  terrainBrushes,
} from './brushes';
import { editTerrains } from './editTerrains';
import { TerrainThumb } from './TerrainThumb';

export function TerrainTab(): ReactNode {
  const editor = useEditor();
  const commands = useCommands();
  const table = useProject((project) => terrainTable(project.settings));
  const held = useWatched(() => heldTerrain(editor));
  const brushes = terrainBrushes(table);
  const facings = held ? facingsOf(table.rows, held) : [];
  return (
    <div className="stack padded scroll">
      <div className="cards" role="group" aria-label="Terrains">
        {brushes.map((brush) => {
          const row = brush.rows.find((each) => each === held) ?? brush.rows[0]!;
          const key = commands.find(brushCommandId(brush))?.shortcuts?.[0];
          return (
            <button
              key={brush.rows[0]!.value}
              type="button"
              className="card terrain-card"
              aria-label={brush.name}
              aria-pressed={row === held}
              title={`${brush.name}. ${describeTerrain(row)}`}
              onClick={() => chooseTerrain(editor, row)}
              onDoubleClick={() => editTerrains(row.value)}
            >
              <TerrainThumb row={row} size={32} cells={row.facing === undefined ? 2 : 1} />
              <small className="truncate">{brush.name}</small>
              {key && <kbd>{formatShortcut(key).replace('Shift+', '⇧')}</kbd>}
            </button>
          );
        })}
      </div>
      {facings.length > 1 && (
        <div className="row" role="group" aria-label="Facing">
          {facings.map((row) => (
            <button
              key={row.value}
              type="button"
              className="card kind"
              aria-label={row.name}
              title={row.name}
              aria-pressed={row === held}
              onClick={() => chooseTerrain(editor, row)}
            >
              <TerrainThumb row={row} size={32} />
            </button>
          ))}
          <span className="muted">
            <CommandKey id="edit.clockwise" /> turns it
          </span>
        </div>
      )}
      <div className="row">
        <span className="grow muted">{held && describeTerrain(held)}</span>
        <CommandButton id="terrain.add" />
        <CommandButton id="terrain.edit" text="Edit…" />
      </div>
      {table.rows.every(({ value }) => isBaseTerrain(value)) && (
        <EmptyState
          icon={Waves}
          title="Only floor and wall so far"
          hint="Add water, pits, lava, ice, ledges, conveyors and an invisible wall, with art."
        >
          <CommandButton id="terrain.addStarter" text="Add starter terrain" />
        </EmptyState>
      )}
    </div>
  );
}
