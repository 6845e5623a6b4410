import { ArrowUpDown, ChevronDown, ChevronUp, Grid3x3, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { stairsOn, type Stair } from '@shared/edit/stairs';
import { InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { cellOf, contains } from '@shared/math/geometry';
import { findHeroStart } from '@shared/world/kinds';
import { stairDestination } from '@shared/world/source';
import type { Command } from '../../commands/command';
import { currentProject } from '../../document/store';
import { mapFrame, moveCamera, zoomBy, zoomToFit } from '../camera';
import { goTo, showFloor, usePainter, type Guides } from '../state';
import { attempt } from '../status';

const ZOOM_MENU = { name: 'View', section: 10 } as const;
const FLOOR_MENU = { name: 'Map', section: 2 } as const;

function guideCommand(
  guide: keyof Guides,
  details: Pick<Command, 'label' | 'icon' | 'shortcuts'>,
): Command {
  return {
    ...details,
    id: `view.${guide}`,
    scope: 'map',
    menu: { name: 'View', section: 11 },
    checked: () => usePainter.getState().guides[guide],
    run: () =>
      usePainter.setState(({ guides }) => ({ guides: { ...guides, [guide]: !guides[guide] } })),
  };
}

/** One step past the last floor is allowed, since painting there makes a new one. */
function floorCommand(
  step: 1 | -1,
  details: Pick<Command, 'id' | 'label' | 'icon' | 'shortcuts'>,
): Command {
  const next = (): number => usePainter.getState().z + step;
  const last = (): number | undefined => currentProject().floors.at(step > 0 ? -1 : 0)?.z;
  return {
    ...details,
    scope: 'map',
    menu: FLOOR_MENU,
    enabled: () => (next() - (last() ?? 0)) * step <= 1 && Math.abs(next()) <= LIMITS.floor,
    run: () => showFloor(next()),
  };
}

/** Takes the stair nearest to the pointer. The camera moves only if that stair is out of sight. */
function jumpToPartner(): void {
  const project = currentProject();
  const { z, hover, camera } = usePainter.getState();
  const from = hover ?? cellOf(camera);
  const distance = ({ x, y }: Stair): number => Math.hypot(x - from.x, y - from.y);
  const [stair] = stairsOn(project, z).sort((a, b) => distance(a) - distance(b));
  if (!stair) throw new InputError('There are no stairs on this floor.');
  const destination = stairDestination(project, stair.x, stair.y, z);
  if (destination === undefined)
    throw new InputError(`The stair at ${stair.x}, ${stair.y} has no partner.`);
  const middle = { x: stair.x + 0.5, y: stair.y + 0.5 };
  goTo({ ...(contains(mapFrame().area, middle.x, middle.y) ? camera : middle), z: destination });
}

export const viewCommands: readonly Command[] = [
  floorCommand(1, { id: 'floor.up', label: 'Floor Above', icon: ChevronUp, shortcuts: ['PageUp'] }),
  floorCommand(-1, {
    id: 'floor.down',
    label: 'Floor Below',
    icon: ChevronDown,
    shortcuts: ['PageDown'],
  }),
  {
    id: 'stairs.jump',
    label: 'Jump to Stair’s Partner',
    icon: ArrowUpDown,
    scope: 'map',
    shortcuts: ['J'],
    menu: FLOOR_MENU,
    run: () => attempt(jumpToPartner),
  },
  {
    id: 'view.heroStart',
    label: 'Go to Hero Start',
    scope: 'map',
    shortcuts: ['Shift+H'],
    menu: FLOOR_MENU,
    run: () =>
      attempt(() => {
        const hero = findHeroStart(currentProject().entities);
        if (!hero) throw new InputError('There is no hero start. Press H, and click to place one.');
        goTo(hero);
      }),
  },
  {
    id: 'view.zoomIn',
    label: 'Zoom In',
    icon: ZoomIn,
    scope: 'map',
    shortcuts: ['Mod+=', 'Mod++', '=', '+'],
    menu: ZOOM_MENU,
    run: () => zoomBy(1),
  },
  {
    id: 'view.zoomOut',
    label: 'Zoom Out',
    icon: ZoomOut,
    scope: 'map',
    shortcuts: ['Mod+-', '-'],
    menu: ZOOM_MENU,
    run: () => zoomBy(-1),
  },
  {
    id: 'view.actualSize',
    label: 'Actual Size',
    scope: 'map',
    shortcuts: ['Mod+0'],
    menu: ZOOM_MENU,
    run: () => moveCamera({ zoom: 1 }),
  },
  {
    id: 'view.zoomToFit',
    label: 'Zoom to Fit',
    icon: Scan,
    scope: 'map',
    shortcuts: ['Home', '0'],
    menu: ZOOM_MENU,
    run: () => zoomToFit(),
  },
  guideCommand('grid', { label: 'Grid', icon: Grid3x3, shortcuts: ['Mod+G'] }),
  guideCommand('screens', { label: 'Screen Grid', shortcuts: ['Shift+G'] }),
  guideCommand('floorBelow', { label: 'Ghost of the Floor Below', shortcuts: ['Shift+PageDown'] }),
  guideCommand('floorAbove', { label: 'Ghost of the Floor Above', shortcuts: ['Shift+PageUp'] }),
  guideCommand('animation', { label: 'Animate Tiles' }),
];
