import * as z from 'zod/mini';
import {
  MARKS,
  type TiledLayer,
  type TiledObject,
  type TiledProperties,
} from '../../formats/tiled/model';
import { sameClass } from '../../importing/definitions';
import { LeftOut } from '../../importing/leftOut';
import { Node } from '../../importing/node';
import { likelyTerrain } from '../../importing/sources';
import { clamp } from '../../math/numbers';
import { HERO_START } from '../../world/kinds';
import { COLOR, type ReadContext } from './context';
import { readMark } from './game';
import { sourceKeys } from './traits';

const FARTHEST_OFFSET = 2 ** 20;

/** A layer of any type, with what its groups pass down to it. */
export type FoldedLayer = Omit<TiledLayer, 'key' | 'room' | 'isGround'>;

const TOP: FoldedLayer = {
  name: '',
  path: '',
  visible: true,
  locked: false,
  opacity: 1,
  offset: { x: 0, y: 0 },
  properties: new Map(),
  sources: [],
};

/** The values of some properties, with checked access. */
export function marksOf(properties: TiledProperties, file: string): Node {
  return new Node(
    Object.fromEntries(Array.from(properties, ([name, { value }]) => [name, value])),
    file,
  );
}

/** A group's tint multiplies its layers'. */
function tintOf(group: FoldedLayer, node: Node): { tint?: string; alpha: number } {
  const [, alpha = 'ff', own = 'ffffff'] = COLOR.exec(node.text('tintcolor')) ?? [];
  const outer = group.tint?.slice(1) ?? 'ffffff';
  const channels = [0, 2, 4].map((at) => {
    const [a, b] = [own, outer].map((color) => parseInt(color.slice(at, at + 2), 16));
    return Math.round((a! * b!) / 255)
      .toString(16)
      .padStart(2, '0');
  });
  const tint = `#${channels.join('')}`;
  return { tint: tint === '#ffffff' ? undefined : tint, alpha: parseInt(alpha, 16) / 255 };
}

const sourceSchema = z.partial(
  z.object({ name: z.string(), visible: z.boolean(), opacity: z.number() }),
);

function foldInto(group: FoldedLayer, written: Node, { types }: ReadContext): FoldedLayer {
  const properties = new Map([...group.properties, ...types.withClass(written)]);
  // An export says how a layer was before it was put out of sight.
  const before = readMark(properties.get(MARKS.source)?.value, sourceSchema);
  properties.delete(MARKS.source);
  const node = before ? new Node({ ...written.raw, ...before }, written.file) : written;
  const name = node.text('name');
  // Before Tiled 0.15, an image layer's place was its x and y.
  const old = (axis: string): number =>
    node.text('type') === 'imagelayer' ? node.number(axis, 0) : 0;
  const x = group.offset.x + node.number('offsetx', old('x'));
  const y = group.offset.y + node.number('offsety', old('y'));
  if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST_OFFSET)
    node.fail(`the offset of layer "${name}" is over the limit of ${FARTHEST_OFFSET} pixels`);
  const marks = marksOf(properties, node.file);
  const { tint, alpha } = tintOf(group, node);
  const path = group === TOP ? name : `${group.path}/${name}`;
  const terrain = marks.text(MARKS.terrain) || undefined;
  return {
    name,
    group: group.path || undefined,
    path,
    visible: group.visible && node.flag('visible', true),
    locked: group.locked || node.flag('locked'),
    opacity: group.opacity * clamp(node.number('opacity', 1), 0, 1) * alpha,
    tint,
    depth: (['sorted', 'over'] as const).find((depth) => depth === marks.text(MARKS.depth)),
    offset: { x, y },
    terrain,
    properties,
    sources: [...(terrain ? [] : sourceKeys(properties, node.text('class'))), path],
  };
}

/** Every layer that is not a group, from the bottom up. */
export function* leavesOf(
  parent: Node,
  context: ReadContext,
  group = TOP,
): Generator<[Node, FoldedLayer]> {
  for (const node of parent.list('layers')) {
    const layer = foldInto(group, node, context);
    const label = `layer "${layer.path}"`;
    if (node.number('parallaxx', 1) !== 1 || node.number('parallaxy', 1) !== 1)
      context.leftOut.add('parallax', label);
    if (node.text('mode', 'normal') !== 'normal') context.leftOut.add('blend modes', label);
    if (node.text('type') === 'group') yield* leavesOf(node, context, layer);
    else yield [node, layer];
  }
}

/** A tile layer, or an object layer's objects in the order that Tiled draws them. */
export type Stratum = TiledLayer | TiledObject[];

const OVER_NAMES = /(?<![a-z])(above|over(head)?|foreground|roofs?|canopy)(?![a-z])/i;

/**
 * Puts the actors among a map's layers: with the hero start, or else with the lowest pictures, or else
 * with the lowest objects that lie on tiles. Layers above that go over them.
 */
export function withDepths(strata: readonly Stratum[], leftOut: LeftOut): Stratum[] {
  const holds = (test: (object: TiledObject) => boolean, from = 0): number =>
    strata.findIndex((each, at) => at >= from && Array.isArray(each) && each.some(test));
  const isTiles = (each: Stratum): each is TiledLayer => !Array.isArray(each) && each.visible;
  const hasPicture = ({ tile, hidden }: TiledObject): boolean => tile !== undefined && !hidden;
  const isThing = ({ hidden, layer }: TiledObject): boolean => !hidden && !likelyTerrain(layer);
  const ground = strata.findIndex((each) => isTiles(each) && each.isGround);
  const hero = holds(({ className }) => sameClass(className, HERO_START), ground);
  const first = [hero, holds(hasPicture), holds(isThing, ground)].find((at) => at >= 0) ?? Infinity;
  const isOver = (at: number): boolean => {
    const layer = strata[at]!;
    const isNamed = isTiles(layer) && OVER_NAMES.test(layer.path) && at > ground;
    return (
      at > first ||
      (isNamed &&
        holds(hasPicture, at) < 0 &&
        strata.slice(at).every((each) => !isTiles(each) || OVER_NAMES.test(each.path)))
    );
  };
  return strata.map((each, at) => {
    if (!Array.isArray(each)) return isOver(at) ? { ...each, depth: 'over' } : each;
    const [below, above] = [strata.slice(first, at).some(isTiles), strata.slice(at).some(isTiles)];
    const isBuried = at < first ? strata.slice(at, first).some(isTiles) : below && above;
    if (isBuried && each.some(hasPicture))
      leftOut.add('the order of pictures between tile layers', `layer "${each[0]!.layer}"`);
    const isBackdrop = at < ground || (at < first && isBuried);
    const depth = isBackdrop ? 'under' : below && !above ? 'over' : undefined;
    return depth
      ? each.map((object) =>
          object.picture ? { ...object, picture: { ...object.picture, depth } } : object,
        )
      : each;
  });
}
