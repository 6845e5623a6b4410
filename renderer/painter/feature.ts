import { entityIndexOf } from '@shared/edit/entityIndex';
import type { Feature } from '../app/feature';
import { refreshCommands } from '../commands/registry';
import { withEachDocument, type OpenDocument } from '../document/store';
import { editCommands } from './commands/editCommands';
import { toolCommands } from './commands/toolCommands';
import { viewCommands } from './commands/viewCommands';
import { rememberGuides, rememberView } from './memory';
import { keepSelectionValid } from './selection';
import { session } from './session';
import { usePainter, type PainterState } from './state';
import { forgetLastStroke } from './tools/stroke';

/** These change with every move of the pointer, and no command depends on them. */
const RESTLESS: readonly string[] = ['hover', 'camera', 'viewport'];

/** Brushes, clips and ids mean nothing in another project. */
function forgetProject(): void {
  const { guides, options } = usePainter.getState();
  usePainter.setState({ ...usePainter.getInitialState(), guides, options }, true);
  forgetLastStroke();
}

/** On another floor, painting goes on in the layer of the same name. */
function keepLayerAcrossFloors({ world }: OpenDocument): () => void {
  return usePainter.subscribe(({ z, layerId }, previous) => {
    if (z === previous.z || layerId !== previous.layerId) return;
    const name = world.floors
      .flatMap(({ layers }) => layers)
      .find(({ id }) => id === layerId)?.name;
    const namesake = world.floor(z)?.layers.find((layer) => layer.name === name);
    if (namesake) usePainter.setState({ layerId: namesake.id });
  });
}

function attach(document: OpenDocument): () => void {
  forgetProject();
  entityIndexOf(document.world);
  const stops = [
    rememberView(document),
    keepSelectionValid(document),
    keepLayerAcrossFloors(document),
    session.followState(),
  ];
  return () => stops.forEach((stop) => stop());
}

export const painterFeature: Feature = {
  commands: [...toolCommands, ...editCommands, ...viewCommands],
  start() {
    rememberGuides();
    withEachDocument(attach);
    usePainter.subscribe((state, previous) => {
      const keys = Object.keys(state) as (keyof PainterState)[];
      if (keys.some((key) => state[key] !== previous[key] && !RESTLESS.includes(key)))
        refreshCommands();
    });
  },
};
