import {
  ArrowUpDown,
  ChevronDown,
  ChevronUp,
  Grid3x3,
  Lightbulb,
  Scan,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { ExtractState } from 'zustand';
import { stairsOn, type Stair } from '@shared/edit/stairs';
import { InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { cellOf, contains } from '@shared/math/geometry';
import { findHeroStart } from '@shared/world/kinds';
import { stairDestination } from '@shared/world/source';
import { keyName, type Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { mapFrame, moveCamera, zoomBy, zoomToFit } from '../../editor/map/camera';
import { goTo, painterStore, showFloor } from '../../editor/map/state';
import { attempt } from '../../editor/map/status';
import { useGuides } from './view/guides';

const ZOOM_MENU = { name: 'View', section: 10 } as const;
const FLOOR_MENU = { name: 'Map', section: 2 } as const;

function guideCommand(
  guide: keyof ExtractState<typeof useGuides>,
  details: Pick<Command, 'label' | 'icon' | 'shortcuts'>,
): Command {
  return {
    ...details,
    id: `view.${guide}`,
    scope: 'map',
    menu: { name: 'View', section: 11 },
    checked: () => useGuides.getState()[guide],
    run: () => useGuides.setState((guides) => ({ [guide]: !guides[guide] })),
  };
}

/** One step past the last floor is allowed, since painting there makes a new one. */
function floorCommand(
  step: 1 | -1,
  details: Pick<Command, 'id' | 'label' | 'icon' | 'shortcuts'>,
): Command {
  const next = (editor: Editor): number => painterStore.get(editor).z + step;
  const last = (editor: Editor): number | undefined => editor.world.floors.at(step > 0 ? -1 : 0)?.z;
  return {
    ...details,
    scope: 'map',
    menu: FLOOR_MENU,
    enabled: (editor) =>
      (next(editor) - (last(editor) ?? 0)) * step <= 1 && Math.abs(next(editor)) <= LIMITS.floor,
    run: (editor) => showFloor(editor, next(editor)),
  };
}

/** Takes the stair nearest to the pointer. The camera moves only if that stair is out of sight. */
function jumpToPartner(editor: Editor): void {
  const project = editor.world;
  const { z, hover, camera } = painterStore.get(editor);
  const from = hover ?? cellOf(camera);
  const distance = ({ x, y }: Stair): number => Math.hypot(x - from.x, y - from.y);
  const [stair] = stairsOn(project, z).sort((a, b) => distance(a) - distance(b));
  if (!stair) throw new InputError('There are no stairs on this floor.');
  const destination = stairDestination(project, stair.x, stair.y, z);
  if (destination === undefined)
    throw new InputError(`The stair at ${stair.x}, ${stair.y} has no partner.`);
  const middle = { x: stair.x + 0.5, y: stair.y + 0.5 };
  goTo(editor, {
    ...(contains(mapFrame(editor).area, middle.x, middle.y) ? camera : middle),
    z: destination,
  });
}

export const viewCommands: readonly Command[] = [
  floorCommand(1, {
    id: 'floor.up',
    label: 'Floor Above',
    icon: ChevronUp,
    shortcuts: ['PageUp'],
  }),
  floorCommand(-1, {
    id: 'floor.down',
    label: 'Floor Below',
    icon: ChevronDown,
    shortcuts: ['PageDown'],
  }),
  {
    id: 'stairs.jump',
    label: 'Go to Stair’s Partner',
    icon: ArrowUpDown,
    scope: 'map',
    shortcuts: ['J'],
    menu: FLOOR_MENU,
    run: (editor) => attempt(editor, () => jumpToPartner(editor)),
  },
  {
    id: 'view.heroStart',
    label: 'Go to Hero Start',
    scope: 'map',
    shortcuts: ['Shift+H'],
    menu: FLOOR_MENU,
    run: (editor) =>
      attempt(editor, () => {
        const hero = findHeroStart(editor.world);
        if (!hero)
          throw new InputError(
            `There is no hero start. Press ${keyName(editor, 'tool.hero')}, and click to place one.`,
          );
        goTo(editor, hero);
      }),
  },
  {
    id: 'view.zoomIn',
    label: 'Zoom In',
    icon: ZoomIn,
    scope: 'map',
    shortcuts: ['Mod+=', 'Mod++', '=', '+'],
    menu: ZOOM_MENU,
    run: (editor) => zoomBy(editor, 1),
  },
  {
    id: 'view.zoomOut',
    label: 'Zoom Out',
    icon: ZoomOut,
    scope: 'map',
    shortcuts: ['Mod+-', '-'],
    menu: ZOOM_MENU,
    run: (editor) => zoomBy(editor, -1),
  },
  {
    id: 'view.actualSize',
    label: 'Actual Size',
    scope: 'map',
    shortcuts: ['Mod+0'],
    menu: ZOOM_MENU,
    run: (editor) => moveCamera(editor, { zoom: 1 }),
  },
  {
    id: 'view.zoomToFit',
    label: 'Zoom to Fit',
    icon: Scan,
    scope: 'map',
    shortcuts: ['Home', '0'],
    menu: ZOOM_MENU,
    run: (editor) => zoomToFit(editor),
  },
  guideCommand('grid', { label: 'Grid', icon: Grid3x3, shortcuts: ['Mod+G'] }),
  guideCommand('screens', { label: 'Screen Grid', shortcuts: ['Shift+G'] }),
  guideCommand('floorBelow', { label: 'Ghost of the Floor Below', shortcuts: ['Shift+PageDown'] }),
  guideCommand('floorAbove', { label: 'Ghost of the Floor Above', shortcuts: ['Shift+PageUp'] }),
  guideCommand('light', { label: 'Darkness and Light', icon: Lightbulb, shortcuts: ['Shift+L'] }),
  guideCommand('animation', { label: 'Animate Tiles' }),
];
