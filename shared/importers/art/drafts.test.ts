import { describe, expect, it } from 'vitest';
import { formatTags } from '../../tagging/values';
import { defaultSettings } from '../../world/settings';
import { wholeFrame, type Cutout } from './cutout';
import { draftAssets, type Draft } from './drafts';

const settings = defaultSettings('Test');
const frameOf = (file: string): Cutout['frames'] => [wholeFrame(file, { width: 16, height: 16 })];

function plan(paths: string[], type?: string): Draft[] {
  const sources = paths.map((path) => {
    const folders = path.split('/');
    const cutout = { name: folders.pop()!, folder: folders.join('/'), frames: frameOf(path) };
    return { folder: folders.at(-1) ?? '', cutouts: [cutout] };
  });
  return draftAssets(sources, settings, type);
}

const tagsOf = (names: string[], type?: string): string[] =>
  plan(names, type).map(({ tags }) => formatTags(tags));
const runsOf = (paths: string[]): unknown =>
  plan(paths).map(({ name, frames }) => [name, ...frames.map(({ file }) => file)]);

describe('guessing tags', () => {
  it.each([
    ['hero_walk_left_2', 'facing=180 state=walk'],
    ['Knight-NE', 'facing=45'],
    ['Knight-S', 'facing=270'],
    ['walkNorth01', 'facing=90 state=walk'],
    ['head_135', 'facing=135'],
    ['head_0', 'facing=0'],
    ['head_80', 'facing=80'],
    ['hero_down', 'facing=270'],
    ['HERO FRONT IDLE', 'facing=270 state=idle'],
    ['runSouthWest', 'facing=225 state=run'],
    ['bat_upleft', 'facing=135'],
    ['bat.left.down', 'facing=225'],
    ['orc_walk_r_1', 'facing=0 state=walk'],
    ['ship_22.5', ''],
    ['ship_17deg', 'facing=17'],
    ['герой_walking_right', 'facing=0 state=walk'],
    ['cape_red_up', 'color=red facing=90'],
    ['hero_walk_10', 'state=walk'],
    ['head_walk_0', 'state=walk'],
    ['hero_left_90', 'facing=180'],
    ...[
      'tile_0090',
      'tile_90',
      'wall_45',
      'rock_10',
      'head_3',
      'pal8w124',
      'stairs_up',
      'power_up',
    ].map((name) => [name, '']),
    ...['background', 'sidewalk', 'plan_d', "knight's", 'e', '__proto__', 'constructor', '1'].map(
      (name) => [name, ''],
    ),
  ])('%s gives "%s"', (name, tags) => {
    expect(tagsOf([name])).toEqual([tags]);
  });

  it('takes spaced numbers as angles, and a count as a count', () => {
    expect(tagsOf(['ship_0', 'ship_22.5', 'ship_80'])).toEqual([
      'facing=0',
      'facing=22.5',
      'facing=80',
    ]);
    const counted = Array.from({ length: 200 }, (_, index) => `head_${index}`);
    expect(new Set(tagsOf(counted))).toEqual(new Set(['']));
    expect(tagsOf(['icon_16', 'icon_32', 'icon_180'])).toEqual(['', '', '']);
  });

  it('takes the name of an animation as its state', () => {
    const cutouts = ['Walk Left', 'Spin Attack', 'victory dance', 'T1', 'down', '7'].map(
      (animation) => {
        return { name: `hero_${animation}`, animation, frames: frameOf('hero') };
      },
    );
    expect(
      draftAssets([{ folder: '', cutouts }], settings).map(({ tags }) => formatTags(tags)),
    ).toEqual([
      'facing=180 state=walk',
      'state=attack',
      'state=victory_dance',
      'state=t1',
      'facing=270',
      '',
    ]);
  });
});

describe('guessing types', () => {
  it.each([
    ['head_135', 'head'],
    ['slime_monster_head', 'monster_head'],
    ['StairsDown', 'stairs_down'],
    ['floor_tile_3', 'floor'],
    ['gold-key', 'key'],
    ['walls/mossy', 'wall'],
    ['my wall project/mossy', 'tile'],
    ['monkey', 'tile'],
  ])('%s is a %s', (path, type) => {
    expect(plan([path])[0]!.type).toBe(type);
  });

  it('gives way to a stated type', () => {
    expect(plan(['head_up'], 'hat')[0]).toMatchObject({ type: 'hat', tags: { facing: 90 } });
  });
});

describe('joining frames', () => {
  it('orders by number, and keeps directions and folders apart', () => {
    expect(runsOf(['a/walk_up_10', 'a/walk_up_2', 'a/walk_left_1', 'b/walk_up_1'])).toEqual([
      ['walk_up', 'a/walk_up_2', 'a/walk_up_10'],
      ['walk_left_1', 'a/walk_left_1'],
      ['walk_up_1', 'b/walk_up_1'],
    ]);
  });

  it('leaves numbered files alone where the name has no state or direction', () => {
    expect(
      plan(['coin_1', 'coin_2', 'characters/1', 'characters/2', 'pal8w124', 'pal8w125']),
    ).toHaveLength(6);
  });

  it('tells an angle from the frame number after it', () => {
    const drafts = plan(['ship_0_0', 'ship_0_1', 'ship_90_0', 'ship_90_1']);
    expect(drafts.map(({ name, tags, frames }) => [name, tags.facing, frames.length])).toEqual([
      ['ship_0', 0, 2],
      ['ship_90', 90, 2],
    ]);
  });

  it('reads folders where the files are only numbered', () => {
    expect(plan(['orc/walk/left/0', 'orc/walk/left/1'])).toMatchObject([
      { name: 'walk_left', tags: { state: 'walk', facing: 180 }, frames: [{}, {}] },
    ]);
  });

  it('keeps both of two files with one number', () => {
    expect(plan(['walk_1', 'walk_01', 'walk_2']).flatMap(({ frames }) => frames)).toHaveLength(3);
  });
});

describe('terrain', () => {
  const typesOf = (paths: string[]): string[] => plan(paths).map(({ type }) => type);
  const block = ['top', 'mid', 'bottom'].flatMap((row) =>
    ['left', 'mid', 'right'].map((column) => `wall_${row}_${column}`),
  );

  it('goes by its edges where the whole block is there, and else stays plain', () => {
    const [corner] = plan(block);
    expect(corner).toMatchObject({
      type: 'wall',
      tags: { north: 'open', west: 'open', south: 'closed' },
    });
    expect(corner!.tags.facing).toBeUndefined();
    expect(new Set(typesOf(block.slice(1)))).toEqual(new Set(['tile']));
  });

  it('keeps variants, and doubts strange words only in a pack', () => {
    expect(typesOf(['floor_1', 'floor_2', 'floor_goo', 'floor_lever'])).toEqual([
      'floor',
      'floor',
      'floor',
      'tile',
    ]);
    expect(typesOf(['floor_moss', 'goo_floor', 'floor_goo', 'sword'])).toEqual([
      'floor',
      'floor',
      'tile',
      'tile',
    ]);
    expect(typesOf(['floor/0', 'floor/1'])).toEqual(['floor', 'floor']);
  });
});

it('a creature is one look, which walks, and turns by a mirror', () => {
  expect(
    plan(['orc_idle_0', 'orc_idle_1', 'orc_run_0', 'orc_run_1', 'door_open', 'slash_up']),
  ).toMatchObject([
    { type: 'orc', tags: { state: 'idle', facing: 0 }, mirrored: true },
    { type: 'orc', tags: { state: 'walk', facing: 0 }, mirrored: true },
    { type: 'door' },
    { type: 'slash' },
  ]);
});
