import { transact } from '@shared/document/transaction';
import type { Definitions } from '@shared/pack/format';
import { BEHAVIOURS } from '@shared/world/entity';
import type { Settings } from '@shared/world/settings';
import { BASE_TERRAINS, STARTER_TERRAINS } from '@shared/world/terrain';
import { expect, test } from 'vitest';
import { Art, packOf, takeApart } from '../../testing/pack';
import { projectOf } from '../../testing/world';

async function exported(settings: Partial<Settings>) {
  const project = projectOf([['@.']]);
  transact(project, (tx) => tx.updateSettings(settings));
  const { version, index } = takeApart(await packOf(await new Art().save(project), true));
  const { kinds, terrains }: Definitions = index.definitions;
  return { version, index, terrains, kinds: new Map(kinds.map((kind) => [kind.name, kind])) };
}

test('a pack defines the built-in kinds and terrains, and stays version 1', async () => {
  const { version, index, kinds, terrains } = await exported({ terrains: undefined });
  expect([version, index.settings.kinds, terrains]).toEqual([1, [], BASE_TERRAINS]);
  expect([...kinds.keys()]).toEqual(
    BEHAVIOURS.filter((name) => name !== 'note' && name !== 'stamp_copy'),
  );
  expect(kinds.get('prop')).toEqual({
    ...{ name: 'prop', plays: 'prop', look: 'prop', solidIf: 'solid' },
    fields: [
      { name: 'variant', type: 'choice', default: 'barrel' },
      { name: 'solid', type: 'bool', default: true },
    ],
  });
  expect(kinds.get('chest')).toMatchObject({ solid: true });
  expect(kinds.get('room')).toMatchObject({ size: { width: 5, height: 5 } });
});

test('the project’s own kinds gain their behaviour’s fields, and replace their namesakes', async () => {
  const mass = { name: 'mass', type: 'number', default: 9 } as const;
  const rows = [...BASE_TERRAINS, ...STARTER_TERRAINS];
  const { kinds, terrains } = await exported({
    terrains: rows,
    kinds: [
      { name: '__proto__', plays: 'crate', look: 'urn', tags: { color: 'red' }, fields: [mass] },
      { name: 'chest', icon: 'box', fields: [] },
      { name: 'memo', plays: 'note', fields: [] },
    ],
  });
  expect(kinds.get('__proto__')).toEqual({
    ...{ name: '__proto__', plays: 'crate', look: 'urn', tags: { color: 'red' } },
    fields: [{ ...mass, min: 0.1, max: 100 }],
  });
  expect(kinds.get('chest')).toEqual({ name: 'chest', fields: [] });
  expect(kinds.has('memo')).toBe(false);
  expect(terrains).toEqual(rows);
});
