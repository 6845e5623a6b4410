import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { PLAIN_VERSION, plainSchemas } from '../plain/schemas';
import { dictionaryValues, readSchemas } from './schemas';
import { FORMAT_VERSION } from './version';

function jsonSchemaOf(schema: z.ZodMiniType): Record<string, unknown> {
  return z.toJSONSchema(schema, {
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      const values = dictionaryValues.get(zodSchema);
      if (!values) return;
      const additionalProperties = { ...jsonSchemaOf(values), $schema: undefined };
      Object.assign(jsonSchema, { type: 'object', additionalProperties });
    },
  });
}

// `npx vitest run schemas --update` writes them anew.
test.each([
  ['undercroft', 'undercroft.json', readSchemas.settings],
  ['asset', 'assets/ID.json', readSchemas.assets],
  ['entity', 'entities/ID.json', readSchemas.entities],
  ['map', 'maps/ID.json', readSchemas.maps],
  ['stamp', 'stamps/ID.json', readSchemas.stamps],
  ['floor', 'the "floor" line of floors/ID.floor', readSchemas.floor],
  ['layer', 'a "layer" line of floors/ID.floor', readSchemas.layer],
])('the published %s schema is current', async (name, subject, schema) => {
  const { $schema, ...rest } = jsonSchemaOf(schema);
  const title = `Undercroft project, version ${FORMAT_VERSION}: ${subject}`;
  await expect(`${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`).toMatchFileSnapshot(
    `../../../schemas/${name}.schema.json`,
  );
});

test.each([
  ['game', 'game.json', plainSchemas.game],
  ['game-floor', 'maps/MAP/floor_Z.json', plainSchemas.floor],
])('the published %s schema is current', async (name, subject, schema) => {
  // As input, an object may hold fields that a later release adds.
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input', reused: 'inline' });
  const title = `Undercroft plain files, version ${PLAIN_VERSION}: ${subject}`;
  await expect(`${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`).toMatchFileSnapshot(
    `../../../schemas/${name}.schema.json`,
  );
});
