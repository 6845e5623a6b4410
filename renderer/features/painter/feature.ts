import { entityIndexOf } from '@shared/edit/entityIndex';
import { isPlainTiles } from '@shared/edit/stamps';
import { Terrain } from '@shared/world/terrain';
import { tileIndex } from '@shared/world/tiles';
import type { Editor } from '../../editor/editor';
import { painterStore } from '../../editor/map/state';
import type { Feature } from '../feature';
import { editCommands } from './editCommands';
import { MapStatus } from './MapStatus';
import { MapView } from './MapView';
import { rememberView } from './memory';
import { Toolbar } from './Toolbar';
import { toolCommands } from './toolCommands';
import { brushTool } from './tools/brush';
import { eraserTool } from './tools/eraser';
import { fillTool } from './tools/fill';
import { pasteTool } from './tools/paste';
import { pickerTool } from './tools/picker';
import { corridorTool, roomTool } from './tools/room';
import { scatterTool } from './tools/scatter';
import { selectTool, wandTool } from './tools/selecting';
import { ellipseTool, lineTool, rectangleTool } from './tools/shapes';
import { stairsTool } from './tools/stairs';
import { viewCommands } from './viewCommands';

/** On another floor or map, painting goes on in the layer of the same name. */
function keepLayerAcrossFloors(editor: Editor): void {
  const keep = (): void => {
    const { world } = editor;
    const { z, layerId } = painterStore.get(editor);
    const name = world.allFloors
      .flatMap(({ layers }) => layers)
      .find(({ id }) => id === layerId)?.name;
    const namesake = world.floor(z)?.layers.find((layer) => layer.name === name);
    if (namesake) painterStore.set(editor, { layerId: namesake.id });
  };
  painterStore.watch(editor, ({ z, layerId }, previous) => {
    if (z !== previous.z && layerId === previous.layerId) keep();
  });
  editor.mapChanged.subscribe(keep);
}

/** A tile can be deleted, or its import undone, while it is in hand. */
function dropLostTiles(editor: Editor): void {
  const { brush } = painterStore.get(editor);
  if (brush.kind !== 'stamp' || !isPlainTiles(brush.stamp)) return;
  const { layers, palette } = brush.stamp;
  if (layers[0]!.cells.some((cell) => cell && !editor.world.library.get(palette[tileIndex(cell)]!)))
    painterStore.set(editor, { brush: { kind: 'terrain', terrain: Terrain.Floor } });
}

export const painterFeature: Feature = {
  tools: [
    ...[brushTool, lineTool, rectangleTool, ellipseTool, fillTool, scatterTool, eraserTool],
    ...[roomTool, corridorTool, stairsTool, selectTool, wandTool, pickerTool, pasteTool],
  ],
  commands: [...toolCommands, ...editCommands, ...viewCommands],
  panels: [
    { slot: 'toolColumn', name: 'The toolbar', Content: Toolbar },
    { slot: 'map', name: 'The map', Content: MapView },
    { slot: 'mapStatus', name: 'The status bar', Content: MapStatus },
  ],
  attach(editor) {
    entityIndexOf(editor.world);
    rememberView(editor);
    keepLayerAcrossFloors(editor);
    editor.world.changed.subscribe(
      ({ records }) => records.assets.size > 0 && dropLostTiles(editor),
    );
  },
};
