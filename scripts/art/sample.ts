import { transact } from '@shared/document/transaction';
import type { Settings } from '@shared/world/settings';
import { assemble, type DrawnProject } from './assemble';
import { inRows, type Sheet } from './drawing';
import { layOutFloor } from './dungeon/layOut';
import { PLANS } from './dungeon/plans';
import { CAPES } from './figures/cape';
import { SHADOW } from './figures/frame';
import { HEADS } from './figures/head';
import { MONSTERS } from './figures/monsters';
import { SLASHES } from './figures/slash';
import { TORSOS } from './figures/torso';
import { ROCK, STONE } from './palette';
import { addStarterSounds } from './sounds';
import { TYPE_SHEETS, newSettings } from './starter';
import { DECOR } from './terrain/decor';
import { CAVE_FLOORS, CRYPT_FLOORS } from './terrain/floors';
import { CRYPT_WALL } from './terrain/masonry';
import { CAVE_WALL } from './terrain/rock';
import { stairs } from './terrain/stairs';
import { wallSet } from './terrain/wallSet';
import { DOORS } from './things/doors';
import { EXIT } from './things/exit';
import { HAZARDS, TURRETS } from './things/hazards';
import { CRATES, PROPS } from './things/props';
import { KEYS, PICKUPS } from './things/treasure';

const SHEETS: Record<string, Sheet> = {
  'art/crypt.png': [
    ...inRows([...wallSet(CRYPT_WALL), ...stairs('crypt_', { theme: 'crypt' }, STONE)], 8),
    ...CRYPT_FLOORS,
  ],
  'art/cave.png': [
    ...inRows([...wallSet(CAVE_WALL), ...stairs('cave_', { theme: 'cave' }, ROCK)], 8),
    ...CAVE_FLOORS,
  ],
  'art/decor.png': DECOR,
  'art/hero.png': [[...HEADS, SHADOW], ...TORSOS, ...CAPES],
  'art/slash.png': inRows(SLASHES, 2),
  'art/monsters.png': MONSTERS,
  'art/things.png': [[...PROPS, ...CRATES], HAZARDS, TURRETS, KEYS, ...inRows(PICKUPS, 3), [EXIT]],
  'art/doors.png': DOORS,
};

function sampleSettings(): Settings {
  const settings = newSettings('The Sunken Crypt');
  const drawings = Object.values(SHEETS).flat(2);
  const variants = drawings.flatMap(({ tags }) => tags?.variant ?? []).map(String);
  return {
    ...settings,
    tags: settings.tags.map((tag) =>
      tag.name === 'variant' && tag.kind === 'choice'
        ? { ...tag, values: [...new Set([...tag.values, ...variants])] }
        : tag,
    ),
    characters: settings.characters.map(({ name, parts }) => ({
      name,
      parts: parts.map((part) =>
        part.type === 'cape' ? { ...part, tags: { color: 'red' } } : part,
      ),
    })),
  };
}

export function drawSample(): DrawnProject {
  const drawn = assemble(sampleSettings(), { ...SHEETS, ...TYPE_SHEETS });
  transact(drawn.project, (tx) => PLANS.forEach((plan, z) => layOutFloor(tx, plan, z)));
  addStarterSounds(drawn.project);
  return drawn;
}
