import { describe, expect, test } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { addLayer } from '../edit/layers';
import { tileCell } from '../world/tiles';
import { tagsThatMatter } from './gameNames';
import { boxLike, changeFrames, renameMark, withMark } from './marks';
import { addMirrors } from './mirror';
import { namesByPattern } from './namePattern';
import { assetFilter, fileWord } from './search';
import { unusedAssets } from './unused';

function projectWith(...assets: ProjectAsset[]): Project {
  const project = projectOf([['...']]);
  transact(project, (tx) => assets.forEach((each) => tx.put('assets', { ...each, id: each.name })));
  return project;
}

test.each([
  ['elf_f_idle_anim elf_f_run_anim', 'hero', 'hero_idle hero_run'],
  ['knight_idle old_knight_run', 'hero', 'hero_idle hero_old_run'],
  ['tile_37 tile_52', 'rock', 'rock_1 rock_2'],
  ['tile37 tile52', 'rock*', 'rock37 rock52'],
  ['OrcWalkLeft OrcIdleLeft', '*-##', 'Walk-01 Idle-02'],
  ['door door_open', 'gate', 'gate gate_open'],
  ['a b', '$&_{state}_#_{none}', '$&_walk_1 $&_walk_2'],
])('"%s" renamed by "%s" are "%s"', (names, pattern, expected) => {
  const assets = names.split(' ').map((name) => asset(name, 'tile', { state: 'walk' }));
  expect(namesByPattern(assets, pattern).join(' ')).toBe(expected);
});

test('unused art is neither painted, named nor asked for', () => {
  const grid = { width: 8, height: 8, margin: 0, spacing: 0 };
  const project = projectWith(
    ...['painted', 'erased', 'placed', 'item', 'spare'].map((name) => asset(name, 'tile')),
    ...['sheet', 'idle_sheet'].map((name) => ({ ...asset(name, 'tileset'), grid })),
    asset('wall', 'wall'),
    asset('lock', 'locked_door'),
    { ...asset('old_wall', 'wall'), starter: true },
  );
  transact(project, (tx) => {
    const layer = addLayer(tx, 0, 'Decor').id;
    for (const [x, id] of [
      [0, 'erased'],
      [0, 'painted'],
      [1, 'sheet-1-0'],
    ] as const)
      tx.setCell(0, layer, x, 0, tileCell(project.palette.intern(id), 0));
    tx.put('entities', { ...entity('prop', 0, 0), asset: 'placed' });
    tx.updateSettings({ variables: [{ name: 'gem', item: { asset: 'item' } }] });
  });
  const found = project.library.assets.filter(
    assetFilter('is:unused', () => unusedAssets(project)),
  );
  expect(found.map(({ name }) => name).sort()).toEqual([
    'erased',
    'idle_sheet',
    'old_wall',
    'spare',
  ]);
});

test('a search finds art by its file, and only when asked to', () => {
  const [plain, { frames }] = [asset('a', 'tile'), asset('b', 'tile')];
  const spaced = { ...plain, frames: [{ ...frames[0], file: 'art/My Sheet.png' }] };
  const found = (search: string) => [plain, spaced].map(assetFilter(search));
  expect(found(fileWord('art/My Sheet.png'))).toEqual([false, true]);
  expect(found('-file:sheet')).toEqual([true, false]);
  expect(found('sheet')).toEqual([false, false]);
});

test('the tags that matter are those asked of a type, or held by it', () => {
  const project = projectWith(
    asset('rug', 'tile', { color: 'red' }),
    asset('cap', 'hat', { color: 'red' }),
  );
  const tagsOf = (type: string) =>
    ['facing', 'state', 'theme', 'color', 'north'].filter((tag) =>
      tagsThatMatter(project, [asset('new', type)]).has(tag),
    );
  expect(tagsOf('wall')).toEqual(['theme', 'north']);
  expect(tagsOf('head')).toEqual(['facing', 'state']);
  expect(tagsOf('door')).toEqual(['facing', 'state', 'color']);
  expect([tagsOf('hat'), tagsOf('tile')]).toEqual([['color'], []]);
});

describe('hitboxes and attach points', () => {
  const [body, hand] = [
    { kind: 'hitboxes', name: 'body' },
    { kind: 'points', name: 'hand' },
  ] as const;
  const box = { x: 1, y: 2, width: 4, height: 5 };
  function marked(): Project {
    const project = projectWith(asset('a', 'head'));
    transact(project, (tx) =>
      changeFrames(tx, ['a'], (frame) =>
        withMark(withMark(frame, body, box), hand, { ...box, x: 3 }),
      ),
    );
    return project;
  }

  test('are turned over with a mirror image, and carried to one turned over', () => {
    const project = marked();
    transact(project, (tx) => addMirrors(tx, [project.assets.get('a')!]));
    const [frame, mirrored] = ['a', 'a_mirrored'].map(
      (name) => project.library.find(name)!.frames[0],
    );
    expect(mirrored).toMatchObject({
      hitboxes: { body: { ...box, x: 11 } },
      points: { hand: { x: 13, y: 2 } },
    });
    expect(boxLike(frame, box, mirrored)).toEqual(mirrored.hitboxes!.body);
  });

  test('take any name, and leave nothing behind', () => {
    const project = marked();
    transact(project, (tx) => renameMark(tx, [project.assets.get('a')!], hand, 'constructor'));
    const [frame] = project.assets.get('a')!.frames;
    expect(Object.entries(frame.points!)).toEqual([['constructor', { x: 3, y: 2 }]]);
    expect(withMark(frame, body, undefined)).not.toHaveProperty('hitboxes');
  });
});
