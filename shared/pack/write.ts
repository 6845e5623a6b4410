import type { Asset } from '../assets/asset';
import { compareText, groupBy } from '../collections';
import type { Entity } from '../world/entity';
import type { Floor } from '../world/floor';
import type { WorldSource } from '../world/source';
import type { AssetEntry, BlockInfo, FloorEntry, FrameRow, PackIndex } from './format';
import { encodeHeader, HEADER_SIZE } from './header';
import { encodeJson, withSortedKeys, type Encoded } from './stored';

export interface Block<I extends BlockInfo = BlockInfo> extends Encoded {
  readonly info: I;
}

// Each record is spelled out field by field, so that `false` and absent, which a save may not tell
// apart, give the same bytes.

export function assetEntry(
  asset: Asset,
  frames: readonly FrameRow[],
  missing: boolean,
): AssetEntry {
  const { id, name, type, tags, starter, tileOffset } = asset;
  return {
    kind: 'sprite',
    id,
    name,
    type,
    tags: withSortedKeys(tags),
    frames,
    starter: starter || undefined,
    tileOffset: tileOffset?.x || tileOffset?.y ? withSortedKeys(tileOffset) : undefined,
    missing: missing || undefined,
  };
}

function floorEntry({ id, z, name, theme, hideTerrain, layers }: Floor): FloorEntry {
  return {
    ...{ id, z, name, theme: theme || undefined, hideTerrain: hideTerrain || undefined },
    layers: layers.map(({ id, name, visible, opacity, offset }) => ({
      id,
      name,
      visible,
      opacity,
      offset,
    })),
  };
}

function entityEntry({ id, kind, name, x, y, z, facing, fields, asset }: Entity): Entity {
  return { id, kind, name: name || undefined, x, y, z, facing, fields, asset };
}

/** One block for each floor that has entities. */
export function entityBlocks(world: WorldSource): Block[] {
  const sorted = [...world.entities.values()].sort((a, b) => a.z - b.z || compareText(a.id, b.id));
  return [...groupBy(sorted.map(entityEntry), ({ z }) => z)].map(([z, entities]) => ({
    info: { kind: 'entities', z },
    ...encodeJson(withSortedKeys(entities)),
  }));
}

export function indexOf(
  world: WorldSource,
  palette: readonly string[],
  assets: readonly AssetEntry[],
  blocks: readonly Block[],
): PackIndex {
  const { name, tileSize, seed, screen, types, tags, characters, kinds, game } = world.settings;
  const settings = { name, tileSize, seed, screen, types, tags, characters, kinds, game };
  let end = 0;
  return {
    settings: withSortedKeys(settings),
    palette,
    floors: withSortedKeys(world.floors.map(floorEntry)),
    assets,
    blocks: blocks.map(({ info, data, rawSize, crc }) => {
      const offset = end;
      end += data.length;
      return { ...withSortedKeys(info), offset, size: data.length, rawSize, crc };
    }),
  };
}

/** The pack's bytes, in pieces to write end to end. */
export function packParts(index: Encoded, blocks: readonly Uint8Array[]): Uint8Array[] {
  const parts = [index.data, ...blocks];
  const fileSize = parts.reduce((sum, part) => sum + part.length, HEADER_SIZE);
  return [encodeHeader({ fileSize, index: { ...index, size: index.data.length } }), ...parts];
}
