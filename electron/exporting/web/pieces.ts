import type { Asset } from '@shared/assets/asset';
import { partsOf } from '@shared/assets/characters';
import { DrawList } from '@shared/draw/drawList';
import { drawEntities } from '@shared/draw/entities';
import { drawGround } from '@shared/draw/floor';
import { contains, overlaps } from '@shared/math/geometry';
import type { BlockEntry } from '@shared/pack/format';
import { regionArea } from '@shared/pack/region';
import type { Piece, Urgency } from '@shared/pack/webBuild';
import { activeArea, readArea } from '@shared/sim/range';
import type { Entity } from '@shared/world/entity';
import { mapIdOf } from '@shared/world/map';
import { entitiesOf, type GameWorld } from '@shared/world/source';
import type { BuiltPack } from '../core/exporter';

/** In bytes. A piece of this size takes about a second on a slow line. */
const PIECE_SIZE = 48_000;
/** A large pack has larger pieces, which keeps it under the 1,000 files that itch.io takes. */
const MOST_FULL_PIECES = 400;

/** The header, the index or a block. */
interface Part {
  readonly offset: number;
  readonly data: Uint8Array;
  readonly urgency: Urgency;
  /** Lower goes sooner, among parts of one urgency. */
  readonly rank: number;
}

export interface CutPiece extends Pick<Piece, 'urgency' | 'ranges'> {
  readonly data: readonly Uint8Array[];
}

/** The art of the hero, and of all that is in play round his start. */
function openingArt(world: GameWorld, start: Entity): Asset[] {
  const area = activeArea(world.settings, start);
  const sprites = { sprite: () => undefined, load: () => Promise.resolve() };
  const list = new DrawList({ world, sprites });
  drawGround(list, start.z, area);
  drawEntities(
    list,
    entitiesOf(world, start.z).filter(({ x, y }) => contains(area, x, y)),
  );
  const types = [...partsOf(world.settings.characters, 'hero').map(({ type }) => type), 'slash'];
  return [...list.waiting, ...types.flatMap((type) => world.library.ofType(type))];
}

function partsInOrder({ parts, index }: BuiltPack, world: GameWorld, start?: Entity): Part[] {
  const opening = new Set(start && openingArt(world, start).map(({ id }) => id));
  const firstPages = new Set(
    index.assets.flatMap((entry) =>
      entry.kind === 'sprite' && opening.has(entry.id) ? entry.frames.map((row) => row[5]) : [],
    ),
  );
  const near = start && readArea(activeArea(world.settings, start));
  const place = (block: BlockEntry, number: number): [Urgency, number] => {
    if (block.kind === 'entities' || firstPages.has(number)) return ['first', 0];
    if (block.kind === 'sound') return ['sound', block.size];
    // The game traces its own outlines.
    if (block.kind === 'outlines') return ['sound', Number.MAX_VALUE];
    if (block.kind === 'page') return ['later', Number.MAX_VALUE];
    const map = world.maps.findIndex(({ id }) => id === mapIdOf(block));
    const away = map * 2 ** 32 + Math.abs(block.z - (start?.z ?? 0));
    return [away === 0 && near && overlaps(near, regionArea(block)) ? 'first' : 'later', away];
  };
  const places: [Urgency, number][] = [['first', 0], ['first', 0], ...index.blocks.map(place)];
  let end = 0;
  const all = parts.map((data, at): Part => {
    const [urgency, rank] = places[at]!;
    return { offset: (end += data.length) - data.length, data, urgency, rank };
  });
  return (['first', 'later', 'sound'] as const).flatMap((wanted) =>
    all.filter(({ urgency }) => urgency === wanted).sort((a, b) => a.rank - b.rank),
  );
}

function pieceOf(parts: Part[]): CutPiece {
  const ranges: [number, number][] = [];
  for (const { offset, data } of parts.sort((a, b) => a.offset - b.offset)) {
    const last = ranges.at(-1);
    if (last && last[0] + last[1] === offset) last[1] += data.length;
    else ranges.push([offset, data.length]);
  }
  return { urgency: parts[0]!.urgency, ranges, data: parts.map(({ data }) => data) };
}

/** Cuts a pack between its blocks, in the order in which a player will need them. */
export function cutIntoPieces(pack: BuiltPack, world: GameWorld, start?: Entity): CutPiece[] {
  const total = pack.parts.reduce((sum, part) => sum + part.length, 0);
  const limit = Math.max(PIECE_SIZE, total / MOST_FULL_PIECES);
  const groups: Part[][] = [];
  let size = 0;
  for (const part of partsInOrder(pack, world, start)) {
    size += part.data.length;
    if (size > limit || groups.at(-1)?.[0]!.urgency !== part.urgency) {
      groups.push([]);
      size = part.data.length;
    }
    groups.at(-1)!.push(part);
  }
  return groups.map(pieceOf);
}
