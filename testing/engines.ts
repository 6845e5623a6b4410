// What every engine is tried on: its pixels against `render`, and a walk into a wall and up a stair.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transact } from '@shared/document/transaction';
import type { Image } from '@shared/image/image';
import type { Rect } from '@shared/math/geometry';
import { createLayer, TERRAIN, type Layer } from '@shared/world/floor';
import { terrainRows } from '@shared/world/terrain';
import { tileCell } from '@shared/world/tiles';
import { editProject } from '../electron/storage/edit';
import { cliJson, tempDir } from './files';
import { Art, readPng, speckled } from './pack';
import { entity } from './world';

/**
 * The hero starts at 1, 1. Left of him is a wall, and to his right the stair at 6, 1. On floor 1, right
 * of that stair, a portal at 9, 1 leads to 2, 2 in the map "Cave". Below 1, 5 lies void, with no wall.
 */
const FLOORS = {
  main: [
    [
      '############',
      '#.....<....#',
      '#..........#',
      '#..~~..m...#',
      '#..~~......#',
      '#..........#',
      '# ##########',
    ],
    ['############', '#.....>....#', '#..........#', '############'],
  ],
  cave00000001: [['######', '#....#', '#....#', '#....#', '######']],
};

/** A project with the starter art, and one of all that is hard to draw. It passes the check. */
export async function trialProject(): Promise<string> {
  const dir = join(tempDir(), 'Trial');
  cliJson('new', dir);
  const art = new Art();
  const rug = art.add('rug', 'tile', [speckled(16, 16, 1)]);
  const flame = art.add('flame', 'tile', [speckled(16, 16, 2), speckled(16, 16, 3)]);
  const tree = art.add('tree', 'tile', [speckled(24, 40, 4)], { tileOffset: { x: -4, y: 2 } });
  await editProject(dir, (project, files) => {
    for (const [file, bytes] of art.files) files.set(file, bytes);
    transact(project, (tx) => {
      const moss = { value: 40, name: 'moss', symbol: 'm', color: '#22aa55', under: 1 };
      const terrains = [...terrainRows(project.settings), moss];
      tx.updateSettings({ terrains });
      for (const asset of art.assets) tx.put('assets', asset);
      tx.put('maps', { id: 'main', name: 'main', order: 0 });
      tx.put('maps', { id: 'cave00000001', name: 'Cave', order: 1 });
      for (const [map, floors] of Object.entries(FLOORS))
        floors.forEach((rows, z) =>
          rows.forEach((row, y) =>
            [...row].forEach((symbol, x) => {
              const { value } = terrains.find((each) => each.symbol === symbol)!;
              tx.inMap(map).setCell(z, TERRAIN, x, y, value);
            }),
          ),
        );

      const layers: Layer[] = [
        createLayer('Rugs'),
        { ...createLayer('Stains'), opacity: 0.5, tint: '#80c040', offset: { x: 3, y: -2 } },
        { ...createLayer('Trees'), depth: 'sorted' },
        { ...createLayer('Roofs'), depth: 'over' },
        { ...createLayer('Sketch'), visible: false },
      ];
      tx.put('floors', { ...project.floor(0)!, layers });
      const paint = (layer: number, { id }: { id: string }, x: number, y: number, flip = 0) =>
        tx.setCell(0, layers[layer].id, x, y, tileCell(project.palette.intern(id), flip));
      for (let flip = 0; flip < 8; flip++) paint(0, rug, 2 + flip, 5, flip);
      paint(0, flame, 2, 2);
      paint(0, rug, -2, -1);
      paint(0, tree, 13, 2, 1);
      paint(0, tree, 13, 6, 5);
      paint(1, rug, 5, 2);
      paint(2, tree, 9, 3);
      paint(3, rug, 6, 4);
      paint(4, rug, 8, 1);

      const arrival = entity('marker', 2, 2);
      tx.inMap('cave00000001').put('entities', arrival);
      tx.inMap('cave00000001').put('entities', entity('exit', 4, 3));
      for (const each of [
        entity('hero_start', 1, 1),
        // Behind the tree, before it, and under the roof.
        entity('prop', 9, 2),
        { ...entity('key', 9, 3, 0, { color: 'red' }), y: 4.125 },
        entity('chest', 6, 4, 0, { needs: 'red_key', does: 'coins+5', text: 'Five "coins"' }),
        {
          ...entity('prop', 1, 3, 0, { solid: false }),
          asset: rug.id,
          picture: { flip: 1, size: { width: 32, height: 16 } },
        },
        entity('portal', 9, 1, 1, { to: arrival.id }),
      ])
        tx.put('entities', each);
    });
  });
  return dir;
}

/** What `render` draws of a floor, and where that lies in world pixels. */
export function rendered(source: string, z = 0, ...flags: string[]): Image & Rect {
  const file = join(tempDir(), 'floor.png');
  const { x, y } = cliJson('render', source, '--floor', String(z), '-o', file, ...flags);
  return { x, y, ...readPng(readFileSync(file)) };
}

/** How many pixels of a screen differ from a rendering that lies on `backdrop`. Blending may be 2 off. */
export function wrongPixels(screen: Image, wanted: Image, backdrop = [0, 0, 0]): number {
  let wrong = 0;
  for (let y = 0; y < wanted.height; y++) {
    for (let x = 0; x < wanted.width; x++) {
      const [ours, theirs] = [(y * wanted.width + x) * 4, (y * screen.width + x) * 4];
      const alpha = wanted.data[ours + 3] / 255;
      const isRight = (under: number, channel: number): boolean =>
        Math.abs(
          wanted.data[ours + channel] * alpha + under * (1 - alpha) - screen.data[theirs + channel],
        ) <= 2;
      if (x >= screen.width || !backdrop.every(isRight)) wrong++;
    }
  }
  return wrong;
}
