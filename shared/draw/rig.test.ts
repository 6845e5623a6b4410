import { describe, expect, it } from 'vitest';
import { asset, entity, pixelAt, projectOf, solidImage, spritesOf } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import { skeletonOf } from '../assets/bones';
import { matchClip, type Part, type Pose } from '../assets/characters';
import { eventsBetween, stanceAt, type Clip, type Key, type Track } from '../assets/clip';
import { wholeSprite } from '../assets/sprite';
import type { TagValues } from '../assets/tags';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { createImage, pixelsOf, visibleBounds, type Image } from '../image/image';
import type { Point } from '../math/geometry';
import { DrawList } from './drawList';
import { drawCharacter, entityParts } from './entities';
import { paintToImage } from './software';
import { turnSprite } from './turn';

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const IMAGES = { 'torso.png': solidImage(4, 8, RED), 'sword.png': solidImage(2, 6, BLUE) };
const HUNG: Part[] = [
  { type: 'torso', tags: {} },
  { type: 'sword', tags: {}, parent: 'torso', point: 'hand' },
];

function art(name: 'torso' | 'sword', pivot: Point, hands: (Point | undefined)[]): ProjectAsset {
  const { width, height } = IMAGES[`${name}.png`];
  const frame = { file: `${name}.png`, width, height, pivot, duration: 100 };
  return asset(
    name,
    name,
    {},
    { frames: hands.map((hand) => ({ ...frame, points: hand && { hand } })) },
  );
}

function clipOf(tracks: Track[], tags: TagValues = {}, name = 'clip'): ProjectAsset {
  return asset(name, 'hero', tags, { frames: [], clip: { duration: 200, tracks, events: [] } });
}

function rigged(clips: ProjectAsset[] = [], parts = HUNG, grip?: Point): Project {
  const torso = art('torso', { x: 2, y: 8 }, [
    { x: 4, y: 4 },
    { x: 4, y: 2 },
  ]);
  const project = projectOf([], [torso, art('sword', { x: 0, y: 6 }, [grip]), ...clips]);
  transact(project, (tx) => tx.updateSettings({ characters: [{ name: 'hero', parts }] }));
  return project;
}

/** With the feet at (20, 20). */
async function picture(world: Project, time = 0): Promise<Image> {
  const sprites = spritesOf(IMAGES);
  for (const each of world.library.assets) await sprites.load(each);
  const list = new DrawList({ world, sprites });
  drawCharacter(list, { look: 'hero', x: 0, y: 0, time });
  const image = createImage(40, 40);
  paintToImage(image, { x: -20, y: -20 }, list.items);
  return image;
}

/** The box of the sword's visible pixels, from the feet. */
async function sword(world: Project, time = 0): Promise<number[]> {
  const image = await picture(world, time);
  for (let at = 0; at < image.data.length; at += 4) if (!image.data[at + 2]) image.data[at + 3] = 0;
  const { x, y, width, height } = visibleBounds(image)!;
  return [x - 20, y - 20, width, height];
}

const still = (part: string, key: Omit<Key, 'time'>): ProjectAsset[] => [
  clipOf([{ part, keys: [{ time: 0, ...key }] }]),
];

describe('bones', () => {
  it('keep a sword in the hand from frame to frame, with no clip', async () => {
    expect(await sword(rigged())).toEqual([2, -10, 2, 6]);
    expect(await sword(rigged(), 100)).toEqual([2, -12, 2, 6]);
  });

  it('meet at a point that both parts have', async () => {
    expect(await sword(rigged([], HUNG, { x: 0, y: 2 }))).toEqual([2, -6, 2, 6]);
  });

  it('turn a part about its joint, and carry it with its parent', async () => {
    expect(await sword(rigged(still('sword', { rotation: 90 })))).toEqual([2, -4, 6, 2]);
    expect(await sword(rigged(still('torso', { rotation: 90, x: 1 })))).toEqual([5, 2, 6, 2]);
    expect(await sword(rigged(still('torso', { scaleX: -2 })))).toEqual([-8, -10, 4, 6]);
  });

  it('are drawn in the order that a key gives', async () => {
    const over = async (order: number): Promise<number[]> =>
      pixelAt(await picture(rigged(still('sword', { x: -2, order }))), 21, 14);
    expect([await over(0), await over(-1)]).toEqual([BLUE, RED]);
  });

  it('form no ring, and need no parent that is gone', () => {
    const parts = [
      ['a', 'b'],
      ['b', 'a'],
      ['c', 'c'],
      ['d', '__proto__'],
    ].map(([type, parent]) => ({ type: type!, tags: {}, parent }));
    expect(skeletonOf(parts).map(({ parent }) => parent)).toEqual([1, -1, -1, -1]);
  });

  it('leave a character without any as it was', () => {
    const plain = rigged(
      [],
      HUNG.map(({ type, tags }) => ({ type, tags })),
    );
    expect(entityParts(plain, entity('hero_start', 0, 0)).map(Object.keys)).toEqual([
      ['type', 'asset'],
      ['type', 'asset'],
    ]);
  });
});

describe('a clip', () => {
  const clip: Clip = {
    duration: 200,
    tracks: [],
    events: [
      { time: 0, name: 'a' },
      { time: 150, name: 'b' },
    ],
  };

  it.each([
    ['linear', 25],
    ['in', 6.25],
    ['out', 43.75],
    ['in_out', 15.625],
    ['hold', 0],
  ] as const)('eases %s', (ease, x) => {
    expect(
      stanceAt(
        clip,
        [
          { time: 100, x: 100 },
          { time: 0, ease },
        ],
        25,
      ).x,
    ).toBe(x);
  });

  it('leads from its last key to its first only if it loops', () => {
    const keys = [{ time: 50 }, { time: 150, x: 100, order: 1 }];
    expect([0, 175].map((time) => stanceAt(clip, keys, time).x)).toEqual([50, 75]);
    expect([0, 175].map((time) => stanceAt({ ...clip, once: true }, keys, time).x)).toEqual([
      0, 100,
    ]);
    expect([149, 150].map((time) => stanceAt(clip, keys, time).order)).toEqual([0, 1]);
  });

  it('passes each event once in each round', () => {
    const heard = (played: Clip): string =>
      Array.from({ length: 70 }, (_, step) => eventsBetween(played, (step - 1) * 7, step * 7))
        .flat()
        .map(({ name }) => name)
        .join('');
    expect([heard(clip), heard({ ...clip, once: true })]).toEqual(['ababa', 'ab']);
  });

  it('is matched by facing, but never to another state', () => {
    const swings = [0, 180].map((facing) =>
      clipOf([], { state: 'attack', facing }, `swing ${facing}`),
    );
    const named = (clips: ProjectAsset[], pose: Pose): string | undefined =>
      matchClip(rigged(clips).library, 'hero', pose)?.name;
    const all = [...swings, clipOf([], { facing: 90 }, 'hold')];
    expect(named(all, { state: 'attack', facing: 100 })).toBe('swing 180');
    expect(named(all, { state: 'walk', facing: 0 })).toBe('hold');
    expect(named(swings, { state: 'walk', facing: 0 })).toBeUndefined();
  });
});

it('turns art with no new colour, hole or loss, and only once for each pose', () => {
  const image = solidImage(4, 12, RED);
  pixelsOf(image).fill(pixelsOf(solidImage(1, 1, BLUE))[0]!, 24);
  const sprite = wholeSprite(image);
  for (let degrees = 3; degrees < 360; degrees += 9) {
    const turned = turnSprite(sprite, { x: 1.5, y: 12 }, degrees, 1, 1)!;
    const pixels = pixelsOf(turned.sprite.image).filter(Boolean);
    expect(new Set(pixels)).toEqual(new Set(pixelsOf(image)));
    expect(Math.abs(pixels.length - 48)).toBeLessThan(8);
    expect([turned.x + 1.5, turned.y].every(Number.isInteger)).toBe(true);
    expect(turnSprite(sprite, { x: 1.5, y: 12 }, degrees + 360.4, 1, 1)).toBe(turned);
  }
  expect(visibleBounds(turnSprite(sprite, { x: 0, y: 0 }, 0, 0, 1)!.sprite.image)).toBeUndefined();
});
