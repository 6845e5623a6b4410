import type { Brush } from '@shared/edit/brush';
import { isPlainTiles } from '@shared/edit/stamps';
import { terrainStem } from '@shared/edit/terrains';
import { isBaseTerrain, terrainTable } from '@shared/world/terrain';
import type { ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { Editor } from '../../editor/editor';
import { chooseBrush, usePainter } from '../../editor/map/state';
import { toolHost } from '../../editor/map/toolHost';
import { useEditor, useProject, useWatched } from '../../editor/store';
import { viewStore } from '../../editor/view';
import { Button } from '../../ui/Button';
import { spokenName } from '../fields/labels';

/** The short name of a brush that is neither floor nor wall, and the palette's tab that holds it. */
function describeBrush(editor: Editor, brush: Brush): [name: string, tab: string] | undefined {
  if (brush.kind === 'theme') return ['Theme', 'Themes'];
  if (brush.kind === 'stamp')
    return isPlainTiles(brush.stamp) ? ['Tiles', 'Tiles'] : ['Stamp', 'Stamps'];
  if (isBaseTerrain(brush.terrain)) return undefined;
  return [
    spokenName(terrainStem(terrainTable(editor.world.settings).at(brush.terrain))),
    'Terrain',
  ];
}

function OtherBrush(): ReactNode {
  const editor = useEditor();
  useProject((project) => project.settings);
  const brush = usePainter((state) => state.brush);
  const [name, sidebar] = describeBrush(editor, brush) ?? [];
  return (
    name && (
      <Button
        variant="ghost"
        aria-pressed
        aria-label={`Brush: ${name}`}
        onClick={() => {
          chooseBrush(editor, brush);
          viewStore.set(editor, { sidebar });
        }}
      >
        <span className="truncate">{name}</span>
      </Button>
    )
  );
}

export function Toolbar(): ReactNode {
  const host = toolHost(useEditor());
  const tool = useWatched(() => host.tool);
  return (
    <section className="toolbar" aria-label="Tools">
      <div className="tool-grid" role="group" aria-label="Tool">
        {host.tools.map(
          ({ id, place }) => place !== undefined && <CommandButton key={id} id={`tool.${id}`} />,
        )}
        <CommandButton id="view.grid" />
        <CommandButton id="view.zoomToFit" />
      </div>
      <div className="segmented" role="group" aria-label="Terrain brush">
        <CommandButton id="brush.floor" text="Floor" variant="ghost" />
        <CommandButton id="brush.wall" text="Wall" variant="ghost" />
        <OtherBrush />
      </div>
      <div className="tool-options" role="group" aria-label={`${tool.label} options`}>
        {tool.options.map(({ Control }, index) => (
          <Control key={index} />
        ))}
      </div>
    </section>
  );
}
