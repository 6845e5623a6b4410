import { LOGIC_TYPES, withLogicLooks } from '@shared/edit/starterLooks';
import { defaultSettings, type Settings } from '@shared/world/settings';
import { BASE_TERRAINS, STARTER_TERRAINS, terrainTypes } from '@shared/world/terrain';
import { assemble, type DrawnProject } from './assemble';
import { inRows, type Drawing, type Sheet } from './drawing';
import { addStarterEffects } from './effects';
import { CAPES } from './figures/cape';
import { SHADOW } from './figures/frame';
import { HEADS } from './figures/head';
import { MONSTERS } from './figures/monsters';
import { SLASHES } from './figures/slash';
import { TORSOS } from './figures/torso';
import { PLASTER } from './palette';
import { STARTER_SOUNDS } from './sounds';
import { addSounds } from './synth';
import { SMALL_DECOR } from './terrain/decor';
import { PLAIN_FLOORS } from './terrain/floors';
import { GROUNDS } from './terrain/grounds';
import { PLAIN_WALL } from './terrain/masonry';
import { stairs } from './terrain/stairs';
import { wallSet } from './terrain/wallSet';
import {
  BLOCK_ART,
  CHECKPOINTS,
  CHESTS,
  GATES,
  PLATES,
  PORTAL,
  SIGN_ART,
  SWITCHES,
  VILLAGERS,
} from './things/devices';
import { DOORS, LOCKED_DOORS } from './things/doors';
import { EXIT } from './things/exit';
import { HAZARDS, TURRETS } from './things/hazards';
import { CRATES, PROPS } from './things/props';
import { TORCH } from './things/torch';
import { ITEMS, KEYS, PICKUPS } from './things/treasure';

function fourWays(drawings: readonly Drawing[]): Drawing[] {
  return drawings.filter(({ tags }) => Number(tags?.facing) % 90 === 0);
}

function without(tag: string, drawing: Drawing): Drawing {
  const tags = Object.entries(drawing.tags ?? {}).filter(([name]) => name !== tag);
  return { ...drawing, tags: Object.fromEntries(tags) };
}

/** A new project's hero asks for no colour, and a tie goes by name, so red has the shortest. */
function stillCapes(): Drawing[] {
  const idle = fourWays(CAPES.flat()).filter(({ tags }) => tags?.state === 'idle');
  return idle.map((cape) => ({
    ...without('state', cape),
    name: cape.name.replace(/_(\w+)_idle(\w+)/, '$2_$1').replace('_red', ''),
  }));
}

function starterSheet(rows: Sheet): Sheet {
  return rows.map((row) => row.map((drawing) => ({ ...drawing, name: `starter_${drawing.name}` })));
}

const LOGIC_ART: Record<string, Sheet> = {
  item: inRows(ITEMS, 2),
  chest: [CHESTS],
  locked_door: LOCKED_DOORS,
  gate: [GATES],
  switch: [SWITCHES],
  plate: [PLATES],
  block: [[BLOCK_ART]],
  portal: [[PORTAL]],
  sign: [[SIGN_ART]],
  checkpoint: [CHECKPOINTS],
  villager: [VILLAGERS],
  torch: [[TORCH]],
};

/** Each type has a file of its own, so that an older project can take just those that it lacks. */
export const TYPE_SHEETS = Object.fromEntries(
  Object.entries({ ...GROUNDS, ...LOGIC_ART }).map(([type, sheet]) => [
    `art/starter/${type}.png`,
    starterSheet(sheet),
  ]),
);

export function newSettings(name: string): Settings {
  const base = defaultSettings(name);
  const tags = base.tags.map((tag) => (tag.name === 'theme' ? { ...tag, apart: true } : tag));
  const settings = { ...base, tags };
  const terrains = [...BASE_TERRAINS, ...STARTER_TERRAINS];
  return {
    ...settings,
    ...withLogicLooks(settings, LOGIC_TYPES, Object.values(LOGIC_ART).flat(2)),
    terrains,
    types: [...new Set([...terrainTypes({ terrains }), ...settings.types, ...LOGIC_TYPES])],
  };
}

/** Plain terrain, and the least of the sample's figures and things that shows every kind. */
export function drawStarter(): DrawnProject {
  const terrain = [...wallSet(PLAIN_WALL), ...PLAIN_FLOORS.flat(), ...stairs('', {}, PLASTER)];
  const skeleton = MONSTERS.flat().filter(({ tags }) => tags?.variant === 'skeleton');
  const sheets = {
    'art/starter/terrain.png': starterSheet([...inRows(terrain, 9), SMALL_DECOR]),
    'art/starter/figures.png': starterSheet([
      [...fourWays([...HEADS, ...TORSOS[0]!]), SHADOW],
      fourWays(TORSOS[1]!),
      stillCapes(),
      ...inRows(
        skeleton.map((part) => without('variant', part)),
        8,
      ),
      fourWays(SLASHES),
    ]),
    'art/starter/things.png': starterSheet([
      [...PROPS.slice(0, 1), ...CRATES, ...TURRETS],
      HAZARDS,
      KEYS,
      ...inRows(PICKUPS, 3),
      [EXIT],
      ...inRows(DOORS.flat(), 16),
    ]),
  };
  const drawn = assemble(newSettings('Starter'), { ...sheets, ...TYPE_SHEETS });
  addSounds(drawn, STARTER_SOUNDS, true);
  addStarterEffects(drawn.project);
  return drawn;
}
