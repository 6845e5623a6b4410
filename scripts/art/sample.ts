import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { PRESETS } from '@shared/particles/presets';
import { declaredMedia } from '@shared/tagging/declare';
import { assemble, idOf, type DrawnProject } from './assemble';
import { inRows, type Drawing, type Sheet } from './drawing';
import { addStarterEffects } from './effects';
import { BONE_KING } from './figures/boss';
import { CAPES } from './figures/cape';
import { SHADOW } from './figures/frame';
import { HEADS } from './figures/head';
import { MONSTERS } from './figures/monsters';
import { PEOPLE_ART } from './figures/people';
import { SLASHES } from './figures/slash';
import { UNARMED_TORSOS } from './figures/torso';
import { ROCK, STONE } from './palette';
import { SAMPLE_SOUNDS } from './sampleSounds';
import { STARTER_SOUNDS } from './sounds';
import { newSettings, TYPE_SHEETS } from './starter';
import { BLADE, rigSword } from './sword';
import { addSounds } from './synth';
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
import { BELL, ITEMS, KEYS, PICKUPS } from './things/treasure';
import { HOUSES, LANDMARKS } from './village/buildings';
import { VILLAGE_GROUND } from './village/ground';
import { TREES, WOODS } from './village/trees';

/** Each asset is a file to load, so the sample leaves out starter art that it has no use for. */
const LEFT_OUT = /\/(lava|ice|conveyor|item|villager)\.png$/;

function isRedOrBlue({ tags }: Drawing): boolean {
  return tags?.variant !== 'cape' || ['red', 'blue'].includes(String(tags.color));
}

const SHEETS: Record<string, Sheet> = {
  'art/village.png': VILLAGE_GROUND,
  'art/woods.png': [WOODS],
  'art/buildings.png': [HOUSES, [...TREES, ...LANDMARKS]],
  'art/crypt.png': [
    ...inRows([...wallSet(CRYPT_WALL), ...stairs('crypt_', { theme: 'crypt' }, STONE)], 8),
    ...CRYPT_FLOORS,
  ],
  'art/cave.png': [
    ...inRows([...wallSet(CAVE_WALL), ...stairs('cave_', { theme: 'cave' }, ROCK)], 8),
    ...CAVE_FLOORS,
  ],
  'art/decor.png': DECOR,
  'art/hero.png': [
    [...HEADS, SHADOW, { ...BLADE, name: 'sword' }],
    ...UNARMED_TORSOS,
    ...CAPES.filter(([cape]) => /^cape_(red|blue)/.test(cape!.name)),
  ],
  'art/slash.png': inRows(SLASHES, 2),
  'art/people.png': [PEOPLE_ART],
  'art/monsters.png': [...MONSTERS, ...BONE_KING],
  'art/things.png': [
    [...PROPS, ...CRATES],
    HAZARDS,
    TURRETS,
    KEYS,
    ...inRows([...PICKUPS.filter(isRedOrBlue), ...ITEMS, BELL], 4),
    [EXIT],
  ],
  'art/doors.png': DOORS,
  ...Object.fromEntries(Object.entries(TYPE_SHEETS).filter(([file]) => !LEFT_OUT.test(file))),
};

const { dust, embers } = PRESETS;
const EFFECTS = [
  {
    name: 'puff',
    type: 'death',
    effect: { ...dust, count: 16, spread: 360, speed: 4, size: 0.5, lift: 0.3 },
  },
  {
    name: 'spores',
    type: 'emitter',
    effect: {
      ...embers,
      ...{ count: 3, life: 3, speed: 0.5, spread: 360, radius: 0.6, gravity: -0.25, size: 0.1 },
      colors: [
        { at: 0, value: '#c4fbe6' },
        { at: 1, value: '#52cfc6' },
      ],
    },
  },
];

/** The sample's assets and their files. All else in it is made in the editor. */
export function drawSampleArt(): DrawnProject {
  const drawn = assemble(newSettings('Sample art'), SHEETS);
  rigSword(drawn.project);
  addSounds(
    drawn,
    STARTER_SOUNDS.filter(({ type }) => type !== 'music' && type !== 'win'),
    true,
  );
  addSounds(drawn, SAMPLE_SOUNDS);
  addStarterEffects(drawn.project);
  transact(drawn.project, (tx) => {
    for (const effect of EFFECTS)
      tx.put(
        'assets',
        declaredMedia(tx, { ...effect, id: idOf(effect.name), tags: {}, frames: [] }),
      );
  });
  return drawn;
}

/** Puts the drawn assets in place of a project's own, and declares the types and tags that are new. */
export function replaceAssets(project: Project, art: Project): void {
  transact(project, (tx) => {
    for (const id of [...project.assets.keys()]) if (!art.assets.has(id)) tx.remove('assets', id);
    for (const asset of art.assets.values())
      tx.put('assets', asset.clip ? asset : declaredMedia(tx, asset));
  });
}
