import type { TagValues } from '@shared/assets/tags';
import { transact } from '@shared/document/transaction';
import type { Image } from '@shared/image/image';
import { randomInt, seededRandom } from '@shared/math/random';
import type { Entity, Picture } from '@shared/world/entity';
import { createLayer, TERRAIN, THEME, type Layer } from '@shared/world/floor';
import { BASE_TERRAINS, STARTER_TERRAINS } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { Art, speckled } from './pack';
import { entity, projectOf } from './world';

const NEEDS = ['', '!gem', 'gem>=0', 'gem >= 2', 'gem, boss_key', '!boss_key', '!gem>=1', '!gem,'];
const DOES = ['gem+1', 'gem-1, épée-bleue = 2', 'gem=0', 'coins+1,gem=!gem', 'gem=!x', 'gem+1,?'];

/** A seeded floor, astride four regions, that leans on every rule of drawing. It fails the check. */
export function hardToDraw(seed: number, tileSize: number): ReturnType<Art['save']> {
  const random = seededRandom(seed);
  const pick = <T>(list: readonly T[]): T => list[randomInt(random, 0, list.length - 1)];
  const art = new Art();
  /** With an empty margin to trim, and a row that is half clear. */
  const picture = (width: number, height: number): Image => {
    const image = speckled(width, height, art.files.size + random());
    for (let i = 0; i < width * height; i++)
      image.data[i * 4 + 3] = i < width || i % width < 2 ? 0 : i < 2 * width ? 128 : 255;
    return image;
  };
  const add = (type: string, tags: TagValues = {}, rest = {}, width = 16, height = 16) =>
    art.add(`${type} ${art.assets.length}`, type, [picture(width, height)], { tags, ...rest });

  for (const theme of ['cave', 'crypt']) {
    for (const north of ['open', 'closed'])
      for (const south_west of ['open', 'closed']) add('wall', { theme, north, south_west });
    for (const variant_weight of [0, 0.255, 3]) add('floor', { theme, variant_weight });
  }
  add('wall', { theme: 'crypt', void: 'closed', east: 'open' });
  add('floor', {}, {}, 20, 22);
  add('floor');
  for (const facing of [0, 90, 180]) add('ledge', { facing }, { starter: true });
  for (const variant of ['b', 'a', 'b', 'c']) add('monster_body', { variant }, { starter: true });
  for (const variant of ['small_key', 'boss_key']) add('locked_door', { variant });
  for (const state of ['idle', 'open']) add('gate', { state });
  for (const color of ['red', 'gold', 'blue'])
    for (const type of ['item', 'key']) add(type, { color });
  for (const type of ['door', 'plate', 'block']) add(type);
  const tiles = [add('tile'), add('tile', {}, { tileOffset: { x: -5, y: 3 } }, 21, 37)];
  for (const once of [true, false])
    tiles.push(art.add(`flame ${once}`, 'tile', [picture(9, 9), picture(12, 7)], { once }));

  const project = projectOf([[]], art.assets);
  const terrains = [...BASE_TERRAINS, ...STARTER_TERRAINS];
  const layers: Layer[] = [
    { ...createLayer('Roofs'), depth: 'over', opacity: 0.4 },
    { ...createLayer('Trees'), depth: 'sorted', offset: { x: 2, y: -8 } },
    { ...createLayer('Rugs'), tint: '#e08040' },
  ];
  const pictures: Picture[] = [
    { rotation: 33, flip: 2, tint: '#40ffc0', stands: 1.5 },
    { size: { width: 30.5, height: 11 }, opacity: 0.5, depth: 'over' },
    { rotation: 90, flip: 1, depth: 'under' },
  ];
  transact(project, (tx) => {
    const theme = { name: 'theme', kind: 'choice', values: ['sand', 'crypt', 'cave'] } as const;
    tx.updateSettings({
      ...{ tileSize, terrains, seed: -seed * 2 ** 33 - 7 },
      tags: [
        ...project.settings.tags.filter(({ name }) => name !== 'theme'),
        { ...theme, apart: seed % 2 === 0 },
      ],
      variables: [
        { name: 'gem', item: { tags: { color: 'red' } } },
        { name: 'épée-bleue', item: { asset: tiles[0].id } },
      ],
      kinds: [
        {
          name: 'relic',
          look: 'key',
          tags: { color: 'blue' },
          solid: true,
          size: { width: 2, height: 3 },
          fields: [],
        },
      ],
    });
    tx.put('floors', {
      ...project.floor(0)!,
      layers,
      ...(seed % 2 && { background: '#203040', theme: 'sand' }),
    });
    const paint = (plane: string, x: number, y: number, entry: string, flip = 0): void =>
      tx.setCell(0, plane, x, y, tileCell(project.palette.intern(entry), flip));
    for (let y = -7; y < 7; y++) {
      for (let x = -7; x < 7; x++) {
        tx.setCell(0, TERRAIN, x, y, pick([0, 1, 1, 2, 2, pick(terrains).value]));
        if (random() < 0.6) paint(THEME, x, y, pick(theme.values));
        for (const { id, depth } of layers)
          if (random() < (depth === 'sorted' && x > 0 ? 0.7 : 0.05))
            paint(id, x, y, pick(tiles).id, pick([0, 0, 0, randomInt(random, 0, 7)]));
      }
    }
    const place = (kind: string, fields: Entity['fields'] = {}): Entity =>
      entity(kind, randomInt(random, -28, 28) / 4, randomInt(random, -14, 14) / 2, 0, fields);
    const entities: Entity[] = [
      ...NEEDS.flatMap((needs) => [place('door', { needs }), place('gate', { needs })]),
      ...DOES.map((does) => place('item', { does })),
      ...['key', 'relic', 'unknown', 'sign', 'marker'].map((kind) => place(kind)),
      ...[
        place('key', { color: 'red' }),
        place('relic', { color: 7 }),
        place('sign', { solid: true }),
      ],
      ...Array.from({ length: 6 }, () => place('monster')),
      ...['block', 'plate'].map((kind) => entity(kind, -3, 8)),
      ...pictures.map((picture) => ({ ...place('prop'), asset: tiles[1].id, picture })),
    ];
    entities.forEach((each, i) => tx.put('entities', { ...each, id: `e${i}`.padEnd(12, 'x') }));
  });
  return art.save(project);
}
