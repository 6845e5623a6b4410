import { boneNames } from '@shared/assets/bones';
import type { Clip } from '@shared/assets/clip';
import type { Transaction } from '@shared/document/transaction';
import type { Point } from '@shared/math/geometry';
import { PRESETS } from '@shared/particles/presets';
import { addAssets } from '@shared/tagging/assets';
import { TERRAIN } from '@shared/world/floor';
import { HERO_START } from '@shared/world/kinds';
import { NIGHT } from '@shared/world/light';
import { Terrain } from '@shared/world/terrain';
import { withSampleArt } from './dungeons';
import { paintRoom, place } from './worlds';

export const [LIGHTS, PARTICLES, DANCERS] = [30, 5000, 50];
const EMITTERS = 10;
/** One screen. */
const ROOM = { x: 0, y: 0, width: 17, height: 9 };

/** Spreads so many things over the room, clear of its pillars. */
function spots(count: number, shift: number): Point[] {
  return Array.from({ length: count }, (_, index) => ({
    x: shift + (index * (ROOM.width - 1)) / count,
    y: 0.5 + 2 * (index % 5),
  }));
}

/** The hero's parts, each hung from the last, and all turning. */
function addDancer(tx: Transaction): void {
  const { characters, kinds } = tx.project.settings;
  const { parts } = characters.find(({ name }) => name === 'hero')!;
  const names = boneNames(parts);
  tx.updateSettings({
    characters: [
      ...characters,
      { name: 'dancer', parts: parts.map((part, at) => ({ ...part, parent: names[at - 1] })) },
    ],
    kinds: [...kinds, { name: 'dancer', look: 'dancer', fields: [] }],
  });
  const keys = [
    { time: 0, rotation: -20 },
    { time: 400, rotation: 20 },
  ];
  const clip: Clip = { duration: 800, events: [], tracks: names.map((part) => ({ part, keys })) };
  addAssets(tx, [{ id: '', name: 'dance', type: 'dancer', tags: {}, frames: [], clip }]);
}

/** A dark room with pillars, in which all the flickering lights, embers and dancers are in sight. */
export function spectacle(): Promise<string> {
  return withSampleArt((tx) => {
    paintRoom(tx, ROOM);
    for (const x of [2, 6, 10, 14])
      for (const y of [1, 3, 7]) tx.setCell(0, TERRAIN, x, y, Terrain.Wall);
    tx.put('floors', { ...tx.project.floor(0)!, darkness: NIGHT });
    place(tx, HERO_START, { x: 8.5, y: 4.5 });
    const effect = { ...PRESETS.embers, variation: 0, life: 1, count: PARTICLES / EMITTERS };
    const [id] = addAssets(tx, [
      { id: '', name: 'blaze', type: 'emitter', tags: {}, frames: [], effect },
    ]);
    addDancer(tx);
    for (const at of spots(LIGHTS, 0.5)) place(tx, 'light', at);
    for (const at of spots(EMITTERS, 1))
      place(tx, 'emitter', { ...at, y: 2 + at.y * 0.7 }, { effect: id! });
    for (const at of spots(DANCERS, 0.6)) place(tx, 'dancer', at);
  });
}
