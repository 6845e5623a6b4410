import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { terrainAt, entitiesOf } from '../world/source';
import { TERRAIN } from '../world/floor';
import { Terrain } from '../world/terrain';
import { entityCells } from './areas';
import { clipBounds, takeClip } from './clip';
import { addLayer, updateLayers } from './layers';
import { pasteClip } from './paste';
import { copiesOf, deleteStamp, linkedStamp, saveStamp, updateStamp } from './prefabs';
import { rectRegion } from './region';
import { clipOfStamp, stampOf } from './stamps';
import { shiftClip, turnClip, type Turn } from './transform';
import { tileCell } from '../world/tiles';

const BOX = { x: 0, y: 0, width: 6, height: 5 };
const TURNS: Turn[] = ['flipX', 'flipY', 'clockwise', 'anticlockwise'];

/** A cell with a monster and a lever that refers to it, saved as a stamp. */
function cellBlock() {
  const monster = entity('monster', 1, 1);
  const lever = entity('lever', 4, 3, 0, { wakes: monster.id });
  const project = projectOf([['######', '#....#', '#....#', '#....#', '######']], [monster, lever]);
  const edit = <T>(change: Parameters<typeof transact<T>>[1]) => transact(project, change);
  edit((tx) => {
    const fields = [{ name: 'wakes', type: 'reference' as const, default: null }];
    tx.updateSettings({ kinds: [{ name: 'lever', fields }] });
    tx.put('maps', { id: 'cave', name: 'Cave', order: 1 });
    saveStamp(tx, stampOf(project, takeClip(project, 0, rectRegion(BOX)), 'Cell', 'cell'), {
      ...BOX,
      z: 0,
    });
  });
  const place = (x: number, turns: Turn[] = [], map = 'main') => {
    const upright = clipOfStamp(project, linkedStamp(project.stamps.get('cell')!));
    const clip = turns.reduce((each, turn) => turnClip(project.settings, each, turn), upright);
    const box = clipBounds(clip);
    const pasted = edit((tx) =>
      pasteClip(tx.inMap(map), 0, shiftClip(clip, { x: x - box.x, y: -box.y })),
    );
    return Object.fromEntries(pasted.map((each) => [each.kind, each]));
  };
  const now = ({ id }: { id: string }) => project.entities.get(id)!;
  const change = (held: { id: string }, changes: object) =>
    edit((tx) => tx.put('entities', { ...now(held), ...changes }));
  const [source] = copiesOf(project, 'cell');
  const update = (from: { id: string } = source, box?: typeof BOX) =>
    edit((tx) =>
      updateStamp(
        tx,
        copiesOf(project, 'cell').find(({ id }) => id === from.id)!,
        box && rectRegion(box),
      ),
    );
  /** What a copy holds, from its own corner. */
  const contents = (mark: { id: string }, map = 'main') => {
    const world = project.inMap(map);
    const { terrain, entities } = stampOf(
      world,
      takeClip(world, 0, rectRegion(entityCells(project.settings, now(mark)))),
    );
    return {
      terrain,
      entities: entities.map(({ kind, x, y, facing }) => `${kind} ${x} ${y} ${facing}`).sort(),
    };
  };
  return { project, monster, lever, source, edit, place, now, change, update, contents };
}

test('an updated copy equals a fresh one, however it and the edited copy are turned, in any map', () => {
  const turns = fc.array(fc.constantFrom(...TURNS), { maxLength: 3 });
  fc.assert(
    fc.property(turns, turns, fc.boolean(), (edited, other, grows) => {
      const { edit, place, change, update, contents } = cellBlock();
      const from = place(20, edited);
      const copy = place(40, other, 'cave');
      edit((tx) => {
        tx.setCell(0, TERRAIN, 22, 1, Terrain.Wall);
        tx.setCell(0, TERRAIN, 20, 0, Terrain.Void);
        if (grows) tx.setCell(0, TERRAIN, 19, 2, Terrain.Floor);
        tx.put('entities', entity('key', 23, 2));
        tx.remove('entities', from.lever.id);
      });
      change(from.monster, { x: 22.5, y: 3.5, facing: 45 });
      const before = contents(copy.stamp_copy, 'cave');
      const larger = grows ? { x: 19, y: 0, width: 8, height: 7 } : undefined;
      expect(update(from.stamp_copy, larger)).toHaveLength(2);
      expect(contents(copy.stamp_copy, 'cave')).not.toEqual(before);
      expect(contents(copy.stamp_copy, 'cave')).toEqual(contents(place(60, other).stamp_copy));
      expect(contents(place(80, edited).stamp_copy)).toEqual(contents(from.stamp_copy));
    }),
    { numRuns: 60 },
  );
});

test('an update keeps ids, references and what one copy alone changed', () => {
  const { project, monster, edit, place, now, change, update } = cellBlock();
  const copy = place(20);
  const outside = entity('lever', 30, 0, 0, { wakes: copy.monster.id });
  edit((tx) => {
    tx.put('entities', outside);
    tx.setCell(0, TERRAIN, 23, 2, Terrain.Wall);
    tx.setCell(0, TERRAIN, 2, 2, Terrain.Wall);
    tx.put('entities', entity('lever', 3, 1, 0, { wakes: monster.id }));
  });
  change(copy.monster, { fields: { health: 9 }, x: 22.5 });
  change(monster, { fields: { speed: 7 }, hidden: true });
  update();
  expect(now(copy.monster)).toMatchObject({ x: 22.5, fields: { health: 9, speed: 7 } });
  expect(now(copy.monster).hidden).toBeUndefined();
  expect([22, 23].map((x) => terrainAt(project, x, 2, 0))).toEqual([Terrain.Wall, Terrain.Wall]);
  const levers = entitiesOf(project).filter(({ kind, x }) => kind === 'lever' && x > 20);
  expect(levers.map(({ fields }) => fields.wakes)).toEqual(Array(3).fill(copy.monster.id));

  edit((tx) => tx.remove('entities', monster.id));
  update();
  expect(now(copy.monster)).toBeUndefined();
  expect(now(outside).fields.wakes).toBeNull();
});

test('a locked layer in one copy stops the whole update, and is named', () => {
  const { project, edit, place, update } = cellBlock();
  place(20, [], 'cave');
  edit((tx) => {
    tx.setCell(0, addLayer(tx, 0, 'Rugs').id, 2, 2, tileCell(project.palette.intern('rug')));
    const cave = tx.inMap('cave');
    updateLayers(cave, 0, [addLayer(cave, 0, 'Rugs').id], { locked: true });
  });
  expect(update).toThrow(
    'The copy on Cave, Floor 0 cannot be updated. The layer “Rugs” is locked.',
  );
  expect(project.stamps.get('cell')!.layers).toEqual([]);
});

test('stamping over a copy replaces its entities, and references to their twins hold', () => {
  const { project, monster, lever, edit, place, now, change } = cellBlock();
  const [key, hero, locked] = [
    entity('key', 2, 2),
    entity('hero_start', 3, 2),
    { ...entity('crate', 2, 3), locked: true },
  ];
  edit((tx) => [key, hero, locked].forEach((each) => tx.put('entities', each)));
  change(lever, { hidden: true });
  place(0);
  expect(
    entitiesOf(project)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['crate', 'hero_start', 'lever', 'monster', 'stamp_copy']);
  expect(now(lever).fields.wakes).toBe(monster.id);
  expect(now(monster)).toBeDefined();
});

test('deleting a stamp leaves its copies, unlinked', () => {
  const { project, edit } = cellBlock();
  edit((tx) => deleteStamp(tx, 'cell'));
  expect(entitiesOf(project).map(({ kind }) => kind)).toEqual(['monster', 'lever']);
});
