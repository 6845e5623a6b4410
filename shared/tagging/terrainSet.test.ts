import { describe, expect, it } from 'vitest';
import { asset, projectOf, spritesOf } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import { terrainQuery } from '../assets/neighbours';
import { spriteImage } from '../assets/sprite';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { buildLoaded } from '../draw/drawList';
import { drawTerrain } from '../draw/floor';
import { paintToImage } from '../draw/software';
import { forEachTerrainArt } from '../draw/terrainArt';
import { createImage, pixelsOf, type Image } from '../image/image';
import { followFiles } from '../importing/follow';
import { packVersion } from '../pack/version';
import { createLayer } from '../world/floor';
import { tileCell } from '../world/tiles';
import { applyLessons, learnFromExample } from './learn';
import { siblingsOf } from './sibling';
import { NEIGHBOURHOODS } from './sides';
import { skinTerrain } from './skin';
import { guessTemplates, TILE_TEMPLATES, usedCells } from './templates';
import { isBuilt, makeTerrainSet, putSet, setWeight, type MadeSet } from './terrainSet';

const layout = (id: string) => TILE_TEMPLATES.find((each) => each.id === id)!;
const [BODY, RIM] = [0xff0000ff, 0xff00ff00];

function block(file: string, columns: number, rows: number, left = 0): ProjectAsset[] {
  return Array.from({ length: columns * rows }, (_, index) => {
    const tile = asset(`${file}_${left}_${index}`, 'tile');
    const [x, y] = [(left + (index % columns)) * 16, Math.floor(index / columns) * 16];
    return {
      ...tile,
      frames: [{ ...tile.frames[0], file, rect: { x, y, width: 16, height: 16 } }],
    };
  });
}

function picture(width: number, height: number, at: (x: number, y: number) => number): Image {
  const image = createImage(width, height);
  pixelsOf(image).forEach((_, i, pixels) => (pixels[i] = at(i % width, Math.floor(i / width))));
  return image;
}

/** A terrain with a rim of three pixels towards each open side and corner. */
function rimmed(mask: number, x: number, y: number): number {
  const [north, east, south, west] = [y < 3, x > 12, y > 12, x < 3];
  const near = [
    north,
    north && east,
    east,
    south && east,
    south,
    south && west,
    west,
    north && west,
  ];
  return near.some((is, side) => is && mask & (1 << side)) ? RIM : BODY;
}

function make(project: Project, tiles: ProjectAsset[], id: string, type = 'wall'): MadeSet {
  return transact(project, (tx) => makeTerrainSet(tx, tiles, layout(id), { type }));
}

async function expectRims(project: Project, images: Record<string, Image>, theme: string) {
  const sprites = spritesOf(images);
  for (const mask of NEIGHBOURHOODS) {
    for (const tile of project.library.ties(terrainQuery('wall', mask, theme))) {
      await sprites.load(tile);
      const wanted = picture(16, 16, (x, y) => rimmed(mask, x, y));
      expect(spriteImage(sprites.sprite(tile, 0)!).data.join(), `mask ${mask}`).toBe(
        wanted.data.join(),
      );
    }
  }
}

function sheetOf(id: string): Image {
  const { columns, rows, masks, dual } = layout(id);
  return picture(columns * 16, rows * 16, (x, y) => {
    const mask = masks[(y >> 4) * columns + (x >> 4)];
    if (mask === undefined) return 0;
    if (!dual) return rimmed(mask, x & 15, y & 15);
    const isOpen = (dx: number, dy: number): boolean =>
      (mask & [128, 2, 32, 8][Number((x & 15) + dx > 7) + 2 * Number((y & 15) + dy > 7)]) !== 0;
    if (isOpen(0, 0)) return 0;
    return [-3, 3].some((dx) => isOpen(dx, -3) || isOpen(dx, 3)) ? RIM : BODY;
  });
}

function shown(project: Project, type: string): ProjectAsset[] {
  const drawn: ProjectAsset[] = [];
  forEachTerrainArt(project, 0, { x: 0, y: 0, width: 60, height: 60 }, (_x, _y, art) => {
    if (art?.type === type) drawn.push(project.assets.get(art.id)!);
  });
  return drawn;
}

const ROOM = ['', ' #######', ' #..#..#', ' #.....#', ' #.#...#', ' #######'];

describe('a layout', () => {
  it.each([
    ...['3x3', '3x3-inner-right', '3x3-inner-left', '3x3-inner-below', '3x3-ring', 'lpc'],
    ...['rpg-maker', 'rpg-maker-xp', 'dual-grid', 'corner-bits'],
  ])('%s draws all 47 neighbourhoods to the pixel', async (id) => {
    const tiles = block('sheet', layout(id).columns, layout(id).rows);
    const project = projectOf([], tiles);
    await expectRims(project, { sheet: sheetOf(id) }, make(project, tiles, id).theme);
  });

  it('builds from loose files, and follows one that moves', async () => {
    const tiles = layout('3x3').masks.map((_, index) => asset(`w${index}`, 'tile'));
    const project = projectOf([], tiles);
    const { theme, built } = make(project, tiles, '3x3');
    expect(built).toBe(38);
    const moves = new Map([['w1.png', 'moved.png']]);
    transact(project, (tx) => {
      for (const each of followFiles(project.assets.values(), { moves })) tx.put('assets', each);
    });
    const images = layout('3x3').masks.map((mask, index) => [
      index === 1 ? 'moved.png' : `w${index}.png`,
      picture(16, 16, (x, y) => rimmed(mask!, x, y)),
    ]);
    await expectRims(project, Object.fromEntries(images), theme);
  });

  it.each(TILE_TEMPLATES.filter(({ plain }) => !plain))(
    '$id is among the guesses for its block',
    (template) => {
      const tiles = block('sheet', template.columns, template.rows);
      const drawn = tiles.filter((_, index) => usedCells(template).includes(index));
      expect(guessTemplates(drawn)).toContain(template);
      expect(guessTemplates(tiles)[0]).toMatchObject({
        columns: template.columns,
        rows: template.rows,
      });
    },
  );

  it('names the file and the shape that does not fit', () => {
    const tiles = block('sheet.png', 4, 2);
    expect(() => make(projectOf([], tiles), tiles, '3x3')).toThrow(/3×3 tiles, not a block of 4×2/);
  });

  it('replaces what another layout made of the same tiles', () => {
    const tiles = block('sheet', 3, 3);
    const project = projectOf([], tiles);
    make(project, tiles, '3x3');
    make(
      project,
      tiles.map(({ id }) => project.assets.get(id)!),
      'room',
    );
    expect(project.library.ofType('wall')).toHaveLength(47);
    expect(project.library.ofType('tile')).toEqual([tiles[4]]);
  });

  it('with a face puts its top in the cell above, and looks to the floor', async () => {
    const tiles = block('sheet', 5, 3);
    const project = projectOf([ROOM], tiles);
    make(project, tiles, 'room-face');
    const sheet = picture(80, 48, (x, y) => 0xff000000 + (y >> 4) * 5 + (x >> 4));
    const list = await buildLoaded({ world: project, sprites: spritesOf({ sheet }) }, (list) =>
      drawTerrain(list, 0, { x: 0, y: 0, width: 9, height: 7 }),
    );
    const image = createImage(144, 112);
    paintToImage(image, { x: 0, y: 0 }, list.items);
    const cellAt = (x: number, y: number): number =>
      pixelsOf(image)[(y * 16 + 12) * 144 + x * 16 + 4] & 255;
    expect([cellAt(3, 0), cellAt(3, 1), cellAt(1, 3), cellAt(7, 3), cellAt(5, 5)]).toEqual([
      1, 6, 5, 7, 11,
    ]);
    expect(packVersion(project).version).toBe(2);
  });
});

describe('two sets', () => {
  function twoSets(): Project {
    const [first, second] = [block('sheet', 3, 3), block('sheet', 3, 3, 3)];
    const project = projectOf([ROOM], [...first, ...second]);
    make(project, first, '3x3');
    expect(packVersion(project).version).toBe(1);
    make(project, second, '3x3');
    return project;
  }
  const themesShown = (project: Project) =>
    new Set(shown(project, 'wall').map(({ tags }) => tags.theme));

  it.each([
    [undefined, 'crypt', 2],
    ['snow', 'crypt', 2],
    ['cave', 'cave', 1],
  ])('do not mix on a floor of the theme %s', (theme, drawn, version) => {
    const project = twoSets();
    transact(project, (tx) => tx.put('floors', { ...project.floor(0)!, theme }));
    expect(themesShown(project)).toEqual(new Set([drawn]));
    expect(packVersion(project).version).toBe(version);
  });

  it('mix as they did in a project that never asked otherwise', () => {
    const project = projectOf(
      [ROOM],
      ['crypt', 'cave'].map((theme) => asset(theme, 'wall', { theme })),
    );
    expect(themesShown(project).size).toBe(2);
    expect(packVersion(project).version).toBe(1);
  });

  it('share their tagging, wherever the sibling lies', async () => {
    const [first, second] = [block('sheet', 3, 3), block('other', 3, 3, 2)];
    const project = projectOf([], [...first, ...second]);
    make(project, first, '3x3');
    expect(siblingsOf(project, second.slice(1))).toEqual([]);
    const [{ plan }] = siblingsOf(project, second);
    const { theme } = transact(project, (tx) => putSet(tx, plan, { type: 'wall' }, second));
    expect(project.assets.get(second[0].id)?.tags).toEqual({
      ...project.assets.get(first[0].id)!.tags,
      theme: 'cave',
    });
    const sheet = pixelsOf(sheetOf('3x3'));
    await expectRims(project, { other: picture(80, 48, (x, y) => sheet[y * 48 + x - 32]) }, theme);
  });
});

it('picks variants by their weights', () => {
  const tiles = block('sheet', 3, 1);
  const project = projectOf([new Array<string>(60).fill('.'.repeat(60))], tiles);
  make(project, tiles, 'plain', 'floor');
  transact(project, (tx) => {
    setWeight(tx, [tiles[1].id], 0.1);
    setWeight(tx, [tiles[2].id], 0);
  });
  const drawn = shown(project, 'floor');
  const counts = tiles.map((tile) => drawn.filter(({ id }) => id === tile.id).length);
  expect(counts[1] / counts[0]).toBeCloseTo(0.1, 1);
  expect(counts[2]).toBe(0);
  expect(packVersion(project).version).toBe(2);
});

it('lets a dropped tile take the place of a built one', () => {
  const [tiles, pillar] = [block('sheet', 3, 3), asset('pillar', 'tile', { theme: 'cave' })];
  const project = projectOf([], [...tiles, pillar]);
  const { theme } = make(project, tiles, '3x3');
  transact(project, (tx) => skinTerrain(tx, pillar, { type: 'wall', mask: 255, theme }));
  expect(project.library.ties(terrainQuery('wall', 255, theme))).toMatchObject([
    { name: 'pillar_wall' },
  ]);
});

describe('an example', () => {
  function painted(terrain: string[], art: string[]): Project {
    const tiles = new Map(
      [...new Set(art.join(''))].map((name) => [name, asset(`t${name}`, 'tile')]),
    );
    const project = projectOf([terrain], [...tiles.values()]);
    transact(project, (tx) => {
      const layer = createLayer('Art');
      tx.put('floors', { ...project.floor(0)!, layers: [layer] });
      art.forEach((row, y) =>
        [...row].forEach((name, x) => {
          if (name !== ' ')
            tx.setCell(0, layer.id, x, y, tileCell(project.palette.intern(tiles.get(name)!.id)));
        }),
      );
    });
    return project;
  }
  const filesOf = (tile: ProjectAsset): string =>
    tile.frames[0].pieces!.map(({ from }) => from.file[1]).join('');

  it('teaches edges, tops and variants, and counts what it leaves out', () => {
    const wall = '#'.repeat(12);
    const inside = `#${'.'.repeat(10)}#`;
    const project = painted(
      ['', wall, inside, inside, inside, wall],
      [
        '(----------)',
        'lffffbfffffr',
        'l..........r',
        'l..,,,,,,..r',
        'l..........r',
        '[__________]',
      ],
    );
    const lessons = learnFromExample(project, 0);
    expect(lessons).toMatchObject([
      { type: 'wall', cells: 30, reproduced: 29, looksToFloor: true },
      { type: 'floor', cells: 30, reproduced: 30 },
    ]);
    transact(project, (tx) => applyLessons(tx, lessons, 'keep'));
    const walls = shown(project, 'wall').map(filesOf);
    expect(walls.join(' ')).toBe(`l( ${'f- '.repeat(10)}r) l r l r l r [ ${'_ '.repeat(10)}]`);
    expect(project.library.ofType('floor').map((tile) => [filesOf(tile), tile.tags])).toEqual([
      ['.', { theme: 'keep' }],
      [',', { theme: 'keep', variant_weight: 0.25 }],
    ]);
    expect(project.library.ofType('tile').some(isBuilt)).toBe(false);
  });

  it('finds the tops of faces inside thick walls', () => {
    const terrain = ['########', '########', '########', '#......#', '########'];
    const project = painted(terrain, ['oooooooo', '(------)', 'lffffffr', 'l......r', '[______]']);
    const lessons = learnFromExample(project, 0);
    expect(lessons[0]).toMatchObject({ cells: 34, reproduced: 34 });
    transact(project, (tx) => applyLessons(tx, lessons, 'keep'));
    expect(shown(project, 'wall').map(filesOf).slice(8, 19)).toEqual([
      ...'oooooooo',
      'l(',
      'f-',
      'f-',
    ]);
  });

  it('teaches nothing where no tile lies on terrain', () => {
    expect(learnFromExample(projectOf([ROOM]), 0)).toEqual([]);
  });
});
