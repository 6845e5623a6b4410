import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, room } from '../../testing/game';
import { entity, pixelAt, projectOf, solidImage } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { updateFloor } from '../edit/floors';
import { updateKind } from '../edit/kinds';
import { updateMap } from '../edit/maps';
import { ImportedFloor } from '../importing/importedFloor';
import { Simulation } from '../sim/simulation';
import type { Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import { TORCHLIGHT, type Light } from '../world/light';
import { Lighting } from './lighting';
import { paintLight, type LightMap } from './lightMap';

const BLACK = { amount: 1, color: '#000000' };
const STEADY = { ...TORCHLIGHT, color: '#ffffff', flicker: 0, radius: 8 };
const AREA = { x: -2, y: -2, width: 20, height: 16 };

function lamp(x: number, y: number, light: Partial<Light> = {}): Entity {
  return { ...entity('light', x, y), light: { ...STEADY, ...light } };
}

function dark(rows: string[], ...entities: Entity[]): Project {
  const project = projectOf([rows], entities);
  transact(project, (tx) => updateFloor(tx, 0, { darkness: BLACK }));
  return project;
}

/** What becomes of a grey of 100 at a position in tiles. */
function colorAt(map: LightMap | undefined, x: number, y: number): number[] {
  const image = solidImage(1, 1, [100, 100, 100, 255]);
  paintLight(image, { x: Math.floor(x * 16), y: Math.floor(y * 16) }, map!);
  return pixelAt(image, 0, 0).slice(0, 3);
}
const at = (map: LightMap | undefined, x: number, y: number) => colorAt(map, x, y)[0];
const placed = (project: Project, time = 0) => new Lighting().placed(project, 0, AREA, { time });

test('a floor that is not dark has no light map, whatever shines on it', () => {
  const project = projectOf([room(5, 5)], [lamp(2, 2)]);
  expect(placed(project)).toBeUndefined();
  transact(project, (tx) => updateMap(tx, 'main', { darkness: BLACK }));
  expect(placed(project)).toBeDefined();
  transact(project, (tx) => updateFloor(tx, 0, { darkness: { ...BLACK, amount: 0 } }));
  expect(placed(project)).toBeUndefined();
});

test('the smallest room wins over the floor, and rooms side by side show no seam', () => {
  const chamber = (x: number, width: number, amount: number): Entity => ({
    ...entity('room', 0, 0),
    ...{ x, y: 4, size: { width, height: width }, darkness: { amount, color: '#ff8000' } },
  });
  const map = placed(dark(room(16, 10), chamber(3, 2, 0), chamber(4, 8, 1), chamber(11, 6, 1)));
  expect(colorAt(map, 3, 4)).toEqual([100, 100, 100]);
  for (let x = 5; x < 14; x += 0.125) expect(colorAt(map, x, 4)).toEqual([100, 50, 0]);
  expect(colorAt(map, 16, 4)).toEqual([0, 0, 0]);
});

test('light falls off evenly to nothing at its radius, in its colour', () => {
  const map = placed(dark(room(14, 10), lamp(2, 5, { color: '#ff0000' })));
  const row = Array.from({ length: 68 }, (_, step) => at(map, 2.5 + step / 8, 5.5));
  expect(row).toEqual(row.toSorted((a, b) => b - a));
  expect(row[0]).toBeGreaterThan(100);
  expect(row[52]).toBeGreaterThan(0);
  expect(row[64]).toBe(0);
  expect(colorAt(map, 3, 5).slice(1)).toEqual([0, 0]);
});

test('a wall catches light on the side that faces it, and casts a shadow', () => {
  const rows = ['#######', '#.....#', '#######', '#.....#', '#.....#', '#######', '#.....#'];
  const map = placed(dark(rows, lamp(3, 4)));
  expect(at(map, 3.5, 2.6)).toBeGreaterThan(80);
  expect(at(map, 3.5, 5.05)).toBeGreaterThan(80);
  // The face of the lower wall is the next room's.
  expect([at(map, 3.5, 5.8), at(map, 3.5, 1.9), at(map, 3.5, 6.1)]).toEqual([0, 0, 0]);
  expect(at(placed(dark(rows, lamp(3, 4, { shadows: false }))), 3.5, 6.1)).toBeGreaterThan(80);
});

test('a torch in a wall lights the side that it faces', () => {
  const rows = ['.....', '#####', '.....'];
  const sides = (facing: number) => {
    const map = placed(dark(rows, { ...lamp(2, 1), facing }));
    return [at(map, 2.5, 0.5) > 0, at(map, 2.5, 2.5) > 0];
  };
  expect([sides(270), sides(90)]).toEqual([
    [false, true],
    [true, false],
  ]);
});

test('no light leaves a shut room, wherever it stands and however its walls meet', () => {
  const rows = [
    '...........',
    '....###....',
    '...#...#...',
    '..#.....#..',
    '...#...#...',
    '....###....',
    '...........',
  ];
  const isOutside = (x: number, y: number) =>
    !rows[y].slice(0, x + 1).includes('#') || !rows[y].slice(x).includes('#');
  fc.assert(
    fc.property(fc.nat(46), fc.nat(46), (across, down) => {
      const light = { ...lamp(0, 0), x: 4 + across / 16, y: 2 + down / 16 };
      const { image } = new Lighting().placed(dark(rows, light), 0, {
        ...{ x: 0, y: 0, width: 11, height: 7 },
      })!;
      const leaks = image.data.some(
        (tone, i) =>
          i % 4 === 0 && tone > 0 && isOutside(((i / 4) % 88) >> 3, Math.floor(i / 4 / 88) >> 3),
      );
      expect(leaks).toBe(false);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a barrel casts a shadow and stays lit, and never shades its own light', () => {
  const project = dark(room(12, 7), lamp(2, 4), entity('prop', 4, 4));
  expect(at(placed(project), 4.7, 4.5)).toBeGreaterThan(90);
  expect(at(placed(project), 6.5, 4.5)).toBe(0);
  expect(at(placed(project), 6.5, 2.5)).toBeGreaterThan(0);
  const door = dark(room(12, 7), entity('door', 4, 4));
  transact(door, (tx) => updateKind(tx, 'door', { light: STEADY }));
  expect(at(placed(door), 3.5, 4.5)).toBeGreaterThan(90);
  expect(at(placed(door), 5.5, 4.5)).toBeGreaterThan(90);
});

test('in play a gate shuts light out until it opens, and the first frame is the placed one', async () => {
  const gate = entity('gate', 4, 1, 0, { needs: 'lever' });
  const project = dark(['########', '#@.....#', '########'], lamp(3, 1, { flicker: 0.5 }), gate);
  transact(project, (tx) => tx.updateSettings({ variables: [{ name: 'lever' }] }));
  const game = await Simulation.create(project);
  const lighting = new Lighting();
  const first = lighting.playing(game, AREA)!.image.data;
  expect(Buffer.compare(first, placed(project)!.image.data)).toBe(0);
  expect(at(lighting.playing(game, AREA), 5.5, 1.5)).toBe(0);
  game.setVariable('lever', 1);
  play(game, 'wait:2');
  expect(at(lighting.playing(game, AREA), 5.5, 1.5)).toBeGreaterThan(50);
});

test("the hero's cone moves and turns with him, and his run is the same as without it", async () => {
  const project = dark(room(13, 11, 7, 5));
  transact(project, (tx) => updateKind(tx, 'hero_start', { light: { ...STEADY, cone: 60 } }));
  const game = await Simulation.create(project);
  const lighting = new Lighting();
  const sides = () => {
    const { x, y } = game.hero;
    const map = lighting.playing(game, AREA);
    return [at(map, x + 3, y) > 0, at(map, x, y + 3) > 0, at(map, x, y - 0.4) > 0];
  };
  expect(sides()).toEqual([false, true, true]);
  const run = play(game, 'right:20');
  expect(sides()).toEqual([true, false, true]);
  expect(run).toEqual(play(await Simulation.create(projectOf([room(13, 11, 7, 5)])), 'right:20'));
});

test('a light goes out with what bore it', async () => {
  const project = dark(['######', '#@...#', '######'], entity('key', 3, 1));
  transact(project, (tx) => updateKind(tx, 'key', { light: STEADY }));
  const game = await Simulation.create(project);
  const lighting = new Lighting();
  expect(at(lighting.playing(game, AREA), 3.5, 1.5)).toBeGreaterThan(100);
  play(game, 'right:40');
  expect(at(lighting.playing(game, AREA), 3.5, 1.5)).toBe(0);
});

test('flicker depends on the seed and the time alone, and keeps within its share', () => {
  const project = dark(room(9, 9), lamp(2, 2, { flicker: 0.5 }));
  const levels = () => Array.from({ length: 16 }, (_, i) => at(placed(project, i * 90), 6.5, 2.5));
  const [first, full] = [levels(), at(placed(dark(room(9, 9), lamp(2, 2))), 6.5, 2.5)];
  expect(levels()).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(5);
  expect(first.filter((level) => level > full || level < full / 2 - 1)).toEqual([]);
  transact(project, (tx) => tx.updateSettings({ seed: 2 }));
  expect(levels()).not.toEqual(first);
});

test('a kept picture is given again, and after each edit is as a fresh one', () => {
  const [torch, other] = [lamp(2, 2), lamp(8, 6, { cone: 90 })];
  const project = dark(room(12, 9), torch, other);
  const lighting = new Lighting();
  const kept = () => lighting.placed(project, 0, AREA)!;
  expect(kept()).toBe(kept());
  const edits: Parameters<typeof transact>[1][] = [
    (tx) => tx.setCell(0, TERRAIN, 4, 2, 2),
    (tx) => tx.put('entities', entity('door', 2, 4)),
    (tx) => tx.put('entities', { ...other, facing: 90 }),
    (tx) => tx.put('entities', { ...torch, light: { ...STEADY, color: '#00ff00' } }),
    (tx) => tx.put('entities', { ...torch, light: { ...STEADY, shadows: false } }),
    (tx) => tx.remove('entities', other.id),
    (tx) => updateFloor(tx, 0, { darkness: { amount: 0.5, color: '#000040' } }),
  ];
  for (const edit of edits) {
    const before = Buffer.from(kept().image.data);
    transact(project, edit);
    expect(before.equals(kept().image.data)).toBe(false);
    expect(Buffer.compare(kept().image.data, placed(project)!.image.data)).toBe(0);
  }
});

test('a place is lit alike in any view of it, and a far view stays small', () => {
  const project = dark(room(14, 10), lamp(2, 2), lamp(9, 6), entity('prop', 7, 5));
  const [whole, part] = [placed(project), new Lighting().placed(project, 0, { ...AREA, x: 5.3 })];
  for (let x = 5.5; x < 15; x += 0.3) expect(at(part, x, 4.7)).toBe(at(whole, x, 4.7));
  const wide = { x: -4000, y: -4000, width: 8000, height: 8000 };
  expect(new Lighting().placed(project, 0, wide, { zoom: 1 / 256 })!.image.width).toBe(250);
});

test("a project's own kind named light stays what it was", () => {
  const project = dark(room(5, 5), entity('light', 2, 2));
  expect(at(placed(project), 2.5, 2.5)).toBeGreaterThan(100);
  transact(project, (tx) => tx.updateSettings({ kinds: [{ name: 'light', fields: [] }] }));
  expect(at(placed(project), 2.5, 2.5)).toBe(0);
});

test('an imported room keeps its darkness when its file is imported again', () => {
  const project = projectOf();
  const importRoom = () =>
    transact(project, (tx) => {
      new ImportedFloor(tx, 0, 'map.ldtk', {}, { name: '' }).putRoom('a', 'Hall', AREA);
    });
  importRoom();
  const [hall] = project.entities.values();
  transact(project, (tx) => tx.put('entities', { ...hall, darkness: BLACK }));
  importRoom();
  expect(at(placed(project), 3, 3)).toBe(0);
});
