import fc from 'fast-check';
import { expect, test } from 'vitest';
import { projectOf } from '../../testing/world';
import { transact, type Transaction } from '../document/transaction';
import { createLayer, isLocked, isShown } from '../world/floor';
import { updateFloor } from './floors';
import { groupLayer, groupsOf, layerRuns, moveLayer, renameGroup, updateLayers } from './layers';

function stack() {
  const project = projectOf([['.']]);
  const edit = (change: (tx: Transaction) => void) => transact(project, change);
  edit((tx) => updateFloor(tx, 0, { layers: [...'abcd'].map((id) => createLayer(id, id)) }));
  const layers = () => project.floor(0)!.layers;
  return {
    edit,
    layers,
    list: () =>
      layers()
        .map(({ id, group = '' }) => id + group)
        .join(' '),
  };
}

test('layers join a group, step out of it, and keep it through a rename', () => {
  const { edit, list } = stack();
  edit((tx) => [groupLayer(tx, 0, 'b', 'G'), groupLayer(tx, 0, 'd', 'G')]);
  expect(list()).toBe('a bG dG c');
  edit((tx) => [moveLayer(tx, 0, 'd', 1), moveLayer(tx, 0, 'a', 1), renameGroup(tx, 0, 'G', 'H')]);
  expect(list()).toBe('aH bH d c');
  edit((tx) => groupLayer(tx, 0, 'c', 'G'));
  expect(() => edit((tx) => renameGroup(tx, 0, 'G', 'H'))).toThrow('already a group');
});

test('no run of moves splits a group or loses a layer', () => {
  const step = fc.tuple(fc.constantFrom(...'abcd'), fc.constantFrom(1, -1, 'G', 'H', undefined));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      const { edit, layers } = stack();
      for (const [id, how] of steps)
        edit((tx) =>
          typeof how === 'number' ? moveLayer(tx, 0, id, how) : groupLayer(tx, 0, id, how),
        );
      expect(
        layers()
          .map(({ id }) => id)
          .sort(),
      ).toEqual([...'abcd']);
      expect(layerRuns(layers()).flatMap(({ group }) => group ?? [])).toEqual(groupsOf(layers()));
    }),
  );
});

test('hiding a layer from the game or from the editor leaves the other alone', () => {
  const { edit, layers } = stack();
  edit((tx) => [
    updateLayers(tx, 0, ['a'], { visible: false }),
    updateLayers(tx, 0, ['b'], { shown: false }),
  ]);
  expect(
    layers()
      .slice(0, 2)
      .map((layer) => [layer.visible, isShown(layer)]),
  ).toEqual([
    [false, true],
    [true, false],
  ]);
});

test("a group's eye and padlock hold for whatever is in it, and leave each layer's own", () => {
  const { edit, layers } = stack();
  const states = () =>
    layers().map(
      (layer) => `${layer.id}${isShown(layer) ? '' : ' hidden'}${isLocked(layer) ? ' locked' : ''}`,
    );
  edit((tx) => [...'ab'].forEach((id) => groupLayer(tx, 0, id, 'G')));
  edit((tx) => updateLayers(tx, 0, ['a'], { shown: false }));
  edit((tx) => updateLayers(tx, 0, ['a', 'b'], { groupHidden: true, groupLocked: true }));
  edit((tx) => groupLayer(tx, 0, 'c', 'G'));
  edit((tx) => groupLayer(tx, 0, 'b', undefined));
  expect(states()).toEqual(['a hidden locked', 'c hidden locked', 'b', 'd']);
  edit((tx) => updateLayers(tx, 0, ['a', 'c'], { groupHidden: undefined, groupLocked: undefined }));
  expect(states()).toEqual(['a hidden', 'c', 'b', 'd']);
});
