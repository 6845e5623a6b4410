import { transact } from '@shared/document/transaction';
import { editProject } from '../electron/storage/edit';
import { entity } from '../testing/world';
import { expect, newProject, test } from './support/editor';
import { differs, MapDriver, saved } from './support/map';

test('entities are placed, turned, moved and linked on the map', async ({ launch }) => {
  const dir = newProject();
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      const fields = [
        { name: 'opens', type: 'reference', default: null },
        { name: 'aim', type: 'point', default: { x: 0, y: 0 } },
      ] as const;
      tx.updateSettings({ kinds: [{ name: 'lever', fields }] });
      for (const z of [0, 1]) tx.ensureFloor(z);
      for (const placed of [
        entity('patroller', 2, 6),
        entity('lever', 8, 6),
        entity('door', 4, 4, 1),
      ])
        tx.put('entities', placed);
    }),
  );
  const editor = await launch({ project: dir });
  const map = new MapDriver(editor);
  await map.show([0, 0], [12, 9]);

  await editor.press('h');
  await map.click([0, 0]);
  await map.click([1, 1]);
  const facingDown = await map.artwork();
  await map.drag([1, 1], [4, 1]);
  expect(differs(await map.artwork(), facingDown)).toBe(true);
  await editor.press('n');
  await map.click([3, 3]);
  await map.click([5, 3]);
  await editor.press('s');
  await map.drag([2, 2], [6, 4]);
  await map.drag([3, 3], [4, 2]);

  await map.click([2, 6]);
  await editor.button('Draw path').click();
  for (const cell of [
    [5, 6],
    [5, 8],
    [5, 8],
  ] as const)
    await map.click(cell);
  await map.drag([5, 8], [6, 9]);
  await map.drag([2, 6.85], [2, 4]);

  await map.click([8, 6]);
  await editor.button('Link opens').click();
  await editor.press('PageUp');
  await map.click([4, 4]);
  await map.expectFloor(0);
  await editor.button('Place aim').click();
  await map.click([10, 5]);

  await editor.press('2');
  await map.click([11, 1]);
  await map.click([11, 3]);
  await editor.button('Door').click();
  await map.click([11, 2]);

  const entities = [...(await saved(editor, dir)).entities.values()].sort((a, b) => a.x - b.x);
  const ofKind = (kind: string) => entities.filter((each) => each.kind === kind);
  expect(ofKind('hero_start')).toMatchObject([{ x: 1.5, y: 1.5, facing: 0 }]);
  expect(ofKind('prop')).toMatchObject([
    { x: 4.5, y: 2.5 },
    { x: 6.5, y: 2.5 },
  ]);
  expect(ofKind('patroller')).toMatchObject([
    {
      facing: 90,
      fields: {
        path: [
          { x: 3, y: 0 },
          { x: 4, y: 3 },
        ],
      },
    },
  ]);
  expect(ofKind('lever')[0].fields).toEqual({ opens: ofKind('door')[0].id, aim: { x: 2, y: -1 } });
  expect(ofKind('door')[1]).toMatchObject({ x: 11.5, y: 2.5, facing: 0 });
});
