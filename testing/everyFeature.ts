import { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { createLayer, TERRAIN, THEME } from '@shared/world/floor';
import { defaultSettings } from '@shared/world/settings';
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
