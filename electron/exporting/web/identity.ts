import { compareText } from '@shared/collections';
import { exportedEntities } from '@shared/pack/exported';
import { withSortedKeys } from '@shared/pack/stored';
import type { WebBuild } from '@shared/pack/webBuild';
import { TERRAIN } from '@shared/world/floor';
import type { GameWorld } from '@shared/world/source';
import { createHash } from 'node:crypto';

export const DIGEST_LENGTH = 12;

export function digestOf(parts: Iterable<string | NodeJS.ArrayBufferView>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, DIGEST_LENGTH);
}

/** All that decides where a player can go. Art, tiles, sounds and what people say do not. */
function* rulesOf(world: GameWorld): Generator<string | NodeJS.ArrayBufferView> {
  const json = (value: unknown): string => JSON.stringify(withSortedKeys(value));
  const { terrains, kinds, variables, game } = world.settings;
  yield json({ terrains, kinds, variables, game });
  for (const { id: map } of world.maps) {
    const inMap = world.inMap(map);
    for (const { id: floor, z } of inMap.floors) {
      yield json({ map, floor, z });
      for (const [key, cells] of [...inMap.grid(z, TERRAIN)].sort(([a], [b]) => a - b))
        if (cells.some(Boolean)) yield* [String(key), cells];
      const entities = exportedEntities(inMap, z).sort((a, b) => compareText(a.id, b.id));
      for (const { id, kind, x, y, facing, size, fields } of entities)
        yield json({ id, kind, x, y, facing, size, fields: { ...fields, text: undefined } });
    }
  }
}

/** A game is known by its name and its first floor, since itch.io gives each upload a new address. */
export function identityOf(world: GameWorld, startFloor = ''): Pick<WebBuild, 'game' | 'rules'> {
  return { game: digestOf([world.settings.name, startFloor]), rules: digestOf(rulesOf(world)) };
}
