import { describe, expect, test } from 'vitest';
import { contentOf } from '../../testing/storage';
import { asset, projectOf } from '../../testing/world';
import { History } from '../document/history';
import { Project } from '../document/project';
import { transact } from '../document/transaction';
import { forEachTerrainArt } from '../draw/terrainArt';
import { memorySource, readProject } from '../formats/project/read';
import { canonicalFiles } from '../formats/project/write';
import { NameReader } from '../importers/art/names';
import { addTextMap, parseTextMap, textMapImporter } from '../importers/textMap/importer';
import { glimpseOf } from '../importing/sample';
import { mergeProjects } from '../merge/merge';
import { deleteType, renameType } from '../tagging/types';
import { forEachCell } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import { terrainAt } from '../world/source';
import {
  BASE_TERRAINS,
  MOST_TERRAINS,
  STARTER_TERRAINS,
  Terrain,
  terrainRows,
  terrainTable,
} from '../world/terrain';
import { takeClip } from './clip';
import { pasteClip } from './paste';
import { rectRegion } from './region';
import { corridorClip, roomClip } from './rooms';
import { addStarterTerrain, missingStarterArt, missingStarterTerrains } from './starterTerrain';
import { addFacings, addTerrain, deleteTerrain, terrainUses, updateTerrain } from './terrains';
import { turnClip } from './transform';

const ART = ['water', 'pit', 'lava', 'ice', 'ledge', 'conveyor'].flatMap((type) =>
  [0, 90, 180, 270].map((facing) =>
    asset(`starter_${type}_${facing}`, type, { facing }, { starter: true }),
  ),
);

const rows = (project: Project) => terrainRows(project.settings);
const named = (project: Project, name: string) => rows(project).find((row) => row.name === name)!;

function lay(project: Project, text: string): Project {
  transact(project, (tx) => addTextMap(tx, parseTextMap(text, 'map.txt', rows(project))));
  return project;
}

function starter(text = '.', records = []): Project {
  const project = projectOf([], records);
  transact(project, (tx) => addStarterTerrain(tx, ART));
  return lay(project, text);
}

function textOf(project: Project, grid = project.grid(0, TERRAIN)): string {
  const lines: string[][] = [];
  forEachCell(
    grid,
    (x, y, value) => ((lines[y] ??= [])[x] = terrainTable(project.settings).at(value).symbol),
  );
  return lines.map((line) => line.join('')).join('\n');
}

function artAt(project: Project, x: number, y: number) {
  const names: (string | undefined)[] = [];
  forEachTerrainArt(project, 0, { x, y, width: 1, height: 1 }, (_x, _y, art) =>
    names.push(art?.name),
  );
  return names;
}

describe('drawing', () => {
  const floors = () => [
    asset('lit', 'floor', { north: 'closed' }),
    asset('shaded', 'floor', { north: 'open' }),
  ];

  test('a terrain shows its colour until its type has art, and is then auto-tiled', () => {
    const project = projectOf([], floors());
    const { color, symbol, value } = transact(project, (tx) => addTerrain(tx, 'swamp'));
    lay(project, `#\n.\n${symbol}\n${symbol}\n.`);
    expect([0, 1, 2, 4].map((y) => artAt(project, 0, y))).toEqual([
      [undefined],
      ['shaded'],
      ['lit', color],
      ['lit'],
    ]);
    transact(project, (tx) => {
      tx.put('assets', asset('shore', 'swamp', { north: 'open' }));
      tx.put('assets', asset('deep', 'swamp', { north: 'closed' }));
    });
    expect([2, 3].map((y) => artAt(project, 0, y)[1])).toEqual(['shore', 'deep']);
    transact(project, (tx) =>
      updateTerrain(tx, value, { joins: [Terrain.Floor], under: undefined }),
    );
    expect([2, 4].map((y) => artAt(project, 0, y))).toEqual([['deep'], ['shaded']]);
  });

  test('art is asked for the facing, and an invisible wall shows only its floor', () => {
    const project = starter(']^[vX', [asset('floor', 'floor')]);
    expect([0, 1, 2, 3].map((x) => artAt(project, x, 0)[1])).toEqual(
      [0, 90, 180, 270].map((facing) => `starter_ledge_${facing}`),
    );
    expect(artAt(project, 4, 0)).toEqual(['floor']);
  });

  test('rows that lie under each other, as after a merge, are drawn once each', () => {
    const [water, pit] = STARTER_TERRAINS;
    const table = terrainTable({
      terrains: [
        { ...water, under: pit.value },
        { ...pit, under: water.value },
      ],
    });
    expect(table.drawn(water.value).map(({ name }) => name)).toEqual(['pit', 'water']);
  });
});

describe('starter terrain', () => {
  test('gives an older project the rows of a new one, in one undo step', () => {
    const project = projectOf([['#.']]);
    const before = contentOf(project);
    const history = new History(project);
    history.run('Add', (tx) => addStarterTerrain(tx, ART));
    expect(rows(project)).toEqual([...BASE_TERRAINS, ...STARTER_TERRAINS]);
    expect([project.assets.size, missingStarterTerrains(project)]).toEqual([ART.length, []]);
    history.undo();
    expect(contentOf(project)).toEqual(before);
  });

  test('takes over no type, look, value, symbol or row', () => {
    const own = [asset('puddle', 'water'), asset('starter_pit_0', 'pit')];
    const project = projectOf([], own);
    const moss = { value: 5, name: 'moss', symbol: '~', color: '#00ff00' };
    const lava = { value: 7, name: 'Lava', symbol: 'O', color: '#ff0000' };
    const kinds = [
      { name: 'water', look: 'water', fields: [] },
      { name: 'pit', look: 'ice', fields: [] },
    ];
    transact(project, (tx) => {
      tx.updateSettings({
        types: [...project.settings.types, 'water', 'pit'],
        kinds,
        terrains: [...BASE_TERRAINS, moss, lava],
      });
      addStarterTerrain(tx, ART);
    });
    expect(rows(project).slice(5, 7)).toEqual([moss, lava]);
    expect(['water', 'pit', 'lava', 'ice'].map((name) => named(project, name)?.type)).toEqual([
      'water_terrain',
      'pit_terrain',
      undefined,
      'ice_terrain',
    ]);
    for (const key of ['value', 'symbol', 'name'])
      expect(new Set(rows(project).map((row) => row[key])).size).toBe(rows(project).length);
    expect(['water', 'pit', 'ice'].flatMap((type) => project.library.ofType(type))).toEqual(own);
    expect(project.library.ofType('pit_terrain')).toHaveLength(4);
    expect(project.settings.kinds).toEqual(kinds);
    expect(readProject(memorySource(canonicalFiles(project))).damaged).toEqual([]);
  });

  test('brings back a deleted row with no second copy of its art, and leaves a renamed one', () => {
    const project = starter();
    transact(project, (tx) => {
      updateTerrain(tx, named(project, 'pit').value, { name: 'hole' });
      for (const name of ['water', 'ledge_up']) deleteTerrain(tx, named(project, name).value, 1);
    });
    expect(missingStarterArt(project)).toEqual([]);
    const added = transact(project, (tx) => addStarterTerrain(tx, []));
    expect(added.map(({ name, type }) => [name, type])).toEqual([
      ['water', 'water'],
      ['ledge_up', 'ledge'],
    ]);
  });
});

describe('the table', () => {
  test.each([
    ['water', { symbol: 'O' }, 'pit has the symbol O already'],
    ['water', { symbol: '@' }, 'a symbol is one'],
    ['water', { symbol: '~~' }, 'a symbol is one'],
    ['water', { name: 'PIT' }, '"pit" exists already'],
    ['water', { name: ' ' }, 'needs a name'],
    ['water', { needs: 'coins>' }, 'is not a term'],
    ['floor', { under: 5 }, 'water cannot lie under floor'],
    ['wall', { blocksShots: false }, 'keeps its symbol and traits'],
    ['wall', { symbol: 'W' }, 'keeps its symbol and traits'],
  ])('refuses to give %s %j', (name, changes, reason) => {
    const project = starter();
    expect(() =>
      transact(project, (tx) => updateTerrain(tx, named(project, name).value, changes)),
    ).toThrow(reason);
  });

  test('a full table has a symbol for each row, saves, and takes no more', () => {
    const project = projectOf();
    transact(project, (tx) => {
      while (rows(project).length < MOST_TERRAINS) addTerrain(tx, `t${rows(project).length}`);
    });
    expect(new Set(rows(project).map(({ symbol }) => symbol[0])).size).toBe(MOST_TERRAINS);
    expect(rows(readProject(memorySource(canonicalFiles(project))).project)).toEqual(rows(project));
    expect(() => transact(project, (tx) => addTerrain(tx, 'more'))).toThrow('93 terrains at most');
  });

  test('facings are added at once, and then share their traits', () => {
    const project = starter();
    transact(project, (tx) => {
      const { value } = addTerrain(tx, 'current');
      updateTerrain(tx, value, { push: 2 });
      addFacings(tx, value);
      updateTerrain(tx, value, { push: 5, name: 'stream' });
    });
    expect(
      rows(project)
        .slice(-4)
        .map(({ name, facing, push }) => [name, facing, push]),
    ).toEqual([
      ['stream', 0, 5],
      ['current_up', 90, 5],
      ['current_left', 180, 5],
      ['current_down', 270, 5],
    ]);
    expect(named(project, 'conveyor_up').push).toBe(3);
  });

  test('deleting counts and replaces the cells of every map and stamp', () => {
    const project = starter('~~.');
    const stamp = {
      id: 'pond',
      name: 'Pond',
      width: 2,
      height: 1,
      palette: [''],
      terrain: [5, 0],
      layers: [],
      entities: [],
    };
    transact(project, (tx) => {
      tx.put('maps', { id: 'cave', name: 'cave', order: 1 });
      tx.inMap('cave').setCell(0, TERRAIN, 0, 0, 5);
      tx.put('stamps', stamp);
      updateTerrain(tx, named(project, 'ice').value, { under: 5, joins: [5] });
    });
    expect(terrainUses(project, 5)).toEqual([
      '2 cells in the map "main"',
      '1 cell in the map "cave"',
      '1 cell in the stamp "Pond"',
      'The ground under ice',
    ]);
    transact(project, (tx) => deleteTerrain(tx, 5, 6));
    expect([
      textOf(project),
      textOf(project.inMap('cave')),
      project.stamps.get('pond').terrain,
    ]).toEqual(['OO.', 'O', [6, 0]]);
    expect(named(project, 'ice')).toEqual(STARTER_TERRAINS[3]);
  });

  test('follows a type that is renamed or deleted', () => {
    const project = starter('~#', [asset('bricks', 'wall')]);
    transact(project, (tx) => renameType(tx, 'wall', 'masonry'));
    expect(artAt(project, 1, 0)).toEqual(['bricks']);
    transact(project, (tx) => deleteType(tx, 'water'));
    expect(named(project, 'water')).not.toHaveProperty('type');
    expect(artAt(project, 0, 0)[1]).toBe(named(project, 'water').color);
  });
});

describe('editing', () => {
  test.each([
    ['flipX', '^[\n{~'],
    ['flipY', '~}\n]v'],
    ['clockwise', '~v\nV]'],
    ['anticlockwise', '[A\n^~'],
  ] as const)('%s turns ledges and conveyors with their cells', (turn, expected) => {
    const project = starter(']^\n~}');
    const clip = takeClip(project, 0, rectRegion({ x: 0, y: 0, width: 2, height: 2 }));
    expect(textOf(project, turnClip(project.settings, clip, turn).terrain)).toBe(expected);
  });

  test('a room in a lake has walls, and a corridor is a causeway', () => {
    const project = starter('~~~~~~\n~~~~~~\n~~~~~~');
    transact(project, (tx) => {
      const box = { x: 0, y: 0, width: 3, height: 3 };
      pasteClip(
        tx,
        0,
        roomClip(terrainTable(project.settings), project.grid(0, TERRAIN), box, true),
      );
      pasteClip(
        tx,
        0,
        corridorClip(project.grid(0, TERRAIN), { x: 1, y: 1 }, { x: 4, y: 1 }, 1, true),
      );
    });
    expect(textOf(project)).toBe('###~~~\n#....~\n###~~~');
  });
});

describe('importing', () => {
  test("a text map takes the project's symbols, and names one that it lacks", () => {
    const project = starter();
    transact(project, (tx) => updateTerrain(tx, addTerrain(tx, 'sand').value, { symbol: 'é' }));
    expect(textOf(lay(project, '~Oé\n]^*'))).toBe('~Oé\n]^*');
    expect(() => lay(projectOf(), '#\n#~')).toThrow(
      /map.txt.*2.*"~" in column 2.*water with Add Starter Terrain/,
    );
  });

  test.each([
    ['OOOO\nOvvO', true],
    ['ssss\nssss', true],
    ['Over the hills.', false],
    ['{"s":[[],[]]}', false],
  ])('%j is a text map: %s', (text, expected) => {
    const sand = { value: 5, name: 'sand', symbol: 's', color: '#ffff00' };
    expect(textMapImporter.recognises(glimpseOf(Buffer.from(text)), [...BASE_TERRAINS, sand])).toBe(
      expected,
    );
  });

  test("a terrain's name in a file's gives its type only where it stands alone", () => {
    const reader = new NameReader(starter().settings);
    const names = ['water_n_2', 'ledge_left', 'wall_ice', 'ice_beast'];
    expect(names.map((name) => reader.read(name, '').type)).toEqual([
      'water',
      'ledge',
      'wall',
      'tile',
    ]);
  });
});

test('terrains that two branches add keep their cells through a merge', () => {
  const base = starter('..');
  const [mine, theirs] = ['swamp', 'sand'].map((name, x) => {
    const branch = base.clone();
    transact(branch, (tx) => tx.setCell(0, TERRAIN, x, 0, addTerrain(tx, name).value));
    return branch;
  });
  const { project, conflicts } = mergeProjects({ base, mine, theirs });
  const names = [0, 1].map(
    (x) => terrainTable(project.settings).at(terrainAt(project, x, 0, 0)).name,
  );
  expect([names, conflicts]).toEqual([['swamp', 'sand'], []]);
});
