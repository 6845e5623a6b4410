import { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import type { Entity } from '@shared/world/entity';
import { createLayer, TERRAIN, THEME, type Layer } from '@shared/world/floor';
import { defaultSettings } from '@shared/world/settings';
import { BASE_TERRAINS, type TerrainRow } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';

const FRAME = { width: 16, height: 16, pivot: { x: 8, y: 16 }, duration: 125 };

/** The content of `fixtures/v1/project`, which uses every feature of version 1 of the format. */
export function everyFeature(): Project {
  const project = new Project({
    ...defaultSettings(''),
    name: 'Крипта "one"',
    tileSize: 16,
    seed: 7,
    screen: { width: 20, height: 11 },
    game: { force: 55, mass: 1.5, drag: 9, knockback: 8, health: 3, camera: 'screen' },
    types: ['floor', 'tile', 'head'],
    tags: [
      { name: 'facing', kind: 'periodic', period: 360 },
      { name: 'theme', kind: 'choice', values: ['crypt', 'wet cave'] },
      { name: '__proto__', kind: 'number', min: -1, max: 1 },
    ],
    characters: [{ name: 'hero', parts: [{ type: 'head', tags: { theme: 'crypt' } }] }],
    kinds: [
      {
        name: 'sign',
        look: 'tile',
        fields: [
          { name: 'size', type: 'number', default: 1, min: 0, max: 9 },
          { name: 'words', type: 'text', default: '' },
          { name: 'lit', type: 'bool', default: false },
          { name: 'wood', type: 'choice', default: 'oak', options: ['oak', 'ash'] },
          { name: 'ink', type: 'color', default: '#102030' },
          { name: 'aim', type: 'point', default: { x: 1, y: 0 } },
          { name: 'route', type: 'path', default: [] },
          { name: 'next', type: 'reference', default: null },
        ],
      },
    ],
    hhaTypeIds: { head: 6, floor: 2 },
  });
  const sign = {
    id: 'sign00000001',
    kind: 'sign',
    name: 'By the stairs',
    x: -0.25,
    y: 1.5,
    z: -1,
    facing: 37.5,
    asset: 'rug000000001',
    fields: {
      size: 2.5,
      words: 'Up\n"there" 🗝',
      lit: true,
      wood: 'ash',
      ink: '#ff00aa',
      aim: { x: -2, y: 0.5 },
      route: [
        { x: 1, y: 0 },
        { x: 1, y: 3 },
      ],
      next: 'hero00000001',
    },
  };
  const cell = (entry: string, flip = 0) => tileCell(project.palette.intern(entry), flip);
  transact(project, (tx) => {
    tx.put('assets', {
      id: 'stone0000001',
      name: 'stone',
      type: 'floor',
      starter: true,
      tags: {},
      frames: [{ file: 'art/stone.png', ...FRAME }],
    });
    tx.put('assets', {
      id: 'rug000000001',
      name: 'ковёр red',
      type: 'tile',
      tags: { theme: 'wet cave', facing: 90, ['__proto__']: -0.5 },
      tileOffset: { x: 0, y: -2 },
      frames: [
        { file: 'art/rug sheet.png', rect: { x: 0, y: 0, width: 16, height: 16 }, ...FRAME },
        {
          file: 'art/rug sheet.png',
          page: 0,
          rect: { x: 16, y: 0, width: 12, height: 12 },
          rotated: true,
          inset: { x: 2, y: 1 },
          mirror: true,
          colorKey: '#ff00ff',
          ...FRAME,
          pivot: { x: 7.5, y: 15 },
          duration: 80,
        },
      ],
    });
    const ground = createLayer('Ground', 'ground000001');
    const notes = {
      ...createLayer('Notes "old"', 'notes0000001'),
      visible: false,
      locked: true,
      opacity: 0.5,
      offset: { x: 3, y: -4 },
    };
    tx.put('floors', {
      id: 'hall00000001',
      z: 0,
      name: 'Hall',
      theme: 'crypt',
      layers: [ground, notes],
    });
    tx.put('floors', { id: 'cellar000001', z: -1, name: '', hideTerrain: true, layers: [] });
    [2, 1, 1, 4, 2].forEach((terrain, x) => tx.setCell(0, TERRAIN, x, 1, terrain));
    [1, 1, 1, 1, 3].forEach((terrain, x) => tx.setCell(-1, TERRAIN, x - 1, 1, terrain));
    tx.setCell(-1, TERRAIN, -1_000_000, 1_000_000, 2);
    tx.setCell(0, THEME, 2, 1, cell('wet cave'));
    for (let flip = 0; flip < 8; flip++)
      tx.setCell(0, ground.id, flip, 0, cell('rug000000001', flip));
    for (let x = 0; x < 16; x++) tx.setCell(0, ground.id, x, 15, cell('stone0000001', 5));
    tx.setCell(0, notes.id, -1, -1, cell('stone0000001'));
    tx.put('entities', {
      id: 'hero00000001',
      kind: 'hero_start',
      x: 1.5,
      y: 1.5,
      z: 0,
      facing: 270,
      fields: {},
    });
    tx.put('entities', sign);
    tx.put('stamps', {
      id: 'nook00000001',
      name: 'Nook',
      width: 2,
      height: 1,
      palette: ['', 'rug000000001', 'crypt'],
      terrain: [1, 2],
      theme: [0, tileCell(2)],
      layers: [{ name: 'Ground', cells: [tileCell(1, 3), 0] }],
      entities: [{ ...sign, id: 'sign00000002', x: 0.5, y: 0.5, z: 0, fields: { next: null } }],
    });
  });
  return project;
}

const LAKE = ['#########', '#.......#', '#.~~.O..#', '#.~~.>X!#', '#########'];

/** The content of `fixtures/v2/project`: the same, and all that version 2 adds. */
export function everyFeature2(): Project {
  const project = everyFeature();
  const { settings } = project;
  const cell = (entry: string) => tileCell(project.palette.intern(entry));
  const row = (value: number, name: string, symbol: string, color: string) => ({
    value,
    name,
    symbol,
    color,
  });
  const terrains: TerrainRow[] = [
    ...BASE_TERRAINS,
    {
      ...row(5, 'water', '~', '#3f7fd0'),
      under: 1,
      joins: [6],
      blocksWalking: true,
      needs: 'boat',
    },
    { ...row(6, 'pit', 'O', '#1c1826'), drops: true },
    {
      ...row(7, 'belt', '>', '#c9a93c'),
      symbol: '}',
      type: 'tile',
      under: 1,
      facing: 90,
      push: 3,
      oneWay: true,
    },
    {
      ...row(8, 'glass', 'X', '#e05fb5'),
      under: 1,
      invisible: true,
      blocksShots: true,
      blocksSight: true,
    },
    { ...row(92, 'lava', '!', '#e8622c'), hurts: 1, speed: 0.6, grip: 0.5 },
  ];
  const place = (
    id: string,
    kind: string,
    x: number,
    y: number,
    rest: Partial<Entity> = {},
  ): Entity => ({ id, kind, x, y, z: 0, facing: 270, fields: {}, ...rest });
  transact(project, (tx) => {
    tx.updateSettings({
      terrains,
      enums: [{ name: 'mood', options: ['calm', 'cross'] }],
      fields: {
        map: [{ name: 'music', type: 'text', default: 'drip' }],
        floor: [{ name: 'boss', type: 'reference', default: null }],
        layer: [{ name: 'sway', type: 'number', default: 0 }],
      },
      kinds: [
        ...settings.kinds,
        {
          ...{ name: 'bat', plays: 'monster', look: 'tile', tags: { theme: 'wet cave' } },
          ...{ icon: 'skull', color: '#aa3355' },
          fields: [
            { name: 'speed', type: 'number', default: 4 },
            { name: 'level', type: 'integer', default: 1, min: 1, max: 9 },
            { name: 'story', type: 'multiline', default: '' },
            { name: 'mood', type: 'choice', default: 'calm', enum: 'mood' },
            { name: 'portrait', type: 'asset', default: null },
            { name: 'drops', type: 'text', list: true, default: ['wing'] },
            { name: 'friends', type: 'reference', list: true, default: [] },
            { name: 'rounds', type: 'path', list: true, default: [] },
          ],
        },
        {
          name: 'boulder',
          asset: 'stone0000001',
          solid: true,
          size: { width: 2, height: 1 },
          fields: [],
        },
        {
          name: 'exit',
          plays: 'exit',
          look: 'exit',
          fields: [{ name: 'score', type: 'integer', default: 5 }],
        },
        { name: 'secret', plays: 'note', fields: [] },
      ],
    });
    tx.put('maps', { id: 'main', name: 'Crypt', order: 1 });
    tx.put('maps', {
      id: 'lake00000001',
      name: 'The lake',
      order: 0.5,
      fields: { music: 'waves' },
    });
    const lake = tx.inMap('lake00000001');
    const layers: Layer[] = [
      {
        ...createLayer('Tops', 'tops00000001'),
        depth: 'over',
        group: 'Trees',
        fields: { sway: 0.5 },
      },
      { ...createLayer('Trunks', 'trunks000001'), depth: 'sorted', group: 'Trees', shown: false },
      { ...createLayer('Moss', 'moss00000001'), tint: '#80c040' },
    ];
    lake.put('floors', {
      id: 'shore0000001',
      z: 0,
      name: 'Shore',
      fields: { boss: 'bat000000001' },
      layers,
    });
    LAKE.forEach((line, y) =>
      [...line].forEach((symbol, x) => {
        const value = symbol === '>' ? 7 : terrains.find((each) => each.symbol === symbol)!.value;
        lake.setCell(0, TERRAIN, x, y, value);
      }),
    );
    layers.forEach(({ id }, x) => lake.setCell(0, id, 5 + x, 1, cell('stone0000001')));
    const bat = {
      level: 3,
      story: 'Born\nhere',
      mood: 'cross',
      portrait: 'rug000000001',
      drops: ['fang', 'a, "b"'],
      friends: ['boulder00001', null],
      rounds: [[{ x: 1, y: 0 }], []],
    };
    const entities = [
      place('hero00000002', 'hero_start', 1.5, 1.5),
      place('bat000000001', 'bat', 7.5, 1.5, { fields: bat, hidden: true, locked: true }),
      place('boulder00001', 'boulder', 7, 2.5),
      place('exit00000001', 'exit', 1.5, 3.5, { part: 'sign00000002' }),
      place('room00000001', 'room', 4.5, 2.5, {
        name: 'Bank',
        size: { width: 7, height: 3 },
        fields: { bounds_camera: true },
      }),
      place('note00000001', 'note', 4.5, 1.5, { fields: { text: 'secret' } }),
      place('note00000002', 'secret', 4.5, 2.5),
      place('copy00000001', 'stamp_copy', 2, 3.5, {
        size: { width: 2, height: 1 },
        copyOf: { stamp: 'nook00000001', flip: 1 },
      }),
    ];
    for (const entity of entities) lake.put('entities', entity);
  });
  return project;
}
