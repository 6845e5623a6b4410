import { MOST_WEIGHT, WEIGHT_TAG } from '../../assets/sets';
import type { TagValue, TagValues } from '../../assets/tags';
import { getOrCreate } from '../../collections';
import {
  isMark,
  type Outline,
  type TiledMap,
  type TiledProperties,
  type TiledValue,
  type TileTraits,
  type WangColor,
} from '../../formats/tiled/model';
import { formatPoints } from '../../formats/tiled/points';
import { MOST_SPARE_TILES } from '../../importing/addTiles';
import type { Node } from '../../importing/node';
import type { Size } from '../../math/geometry';
import { clamp } from '../../math/numbers';
import { Catalog, WHOLE, type TileRef } from './catalog';
import { attempt, type ReadContext } from './context';
import { outlineOf } from './outlines';
import { classOf } from './properties';
import { SHAPES_SOURCE } from './sources';
import { Templates } from './templates';
import { OLD_ANIMATION, type Tileset } from './tileset';
import { readWangSets } from './wang';

const FEW_VALUES = 120;

function tagValue({ type, value }: TiledValue): TagValue {
  if (type === 'number') return value;
  if (type === 'path') return formatPoints(value);
  return type === 'list' ? value.map(tagValue).join(',') : String(value);
}

function tagsOf(properties: TiledProperties): TagValues {
  const kept = [...properties].filter(([name]) => !OLD_ANIMATION.test(name) && !isMark(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, tagValue(value)]));
}

/** The terrain sources that something belongs to by its class, and by properties that are not false. */
export function sourceKeys(properties: TiledProperties, className = ''): string[] {
  const keys = [...properties].flatMap(([name, property]) => {
    const text = String(tagValue(property));
    if (
      name === 'class' ||
      isMark(name) ||
      OLD_ANIMATION.test(name) ||
      /^(false|0|no)$/i.test(text)
    )
      return [];
    const isWord =
      (property.type === 'text' || property.type === 'choice') && /^(?!(true|yes|1|)$)/i.test(text);
    return [
      `property:${name}`,
      ...(isWord && text.length <= FEW_VALUES ? [`property:${name}=${text}`] : []),
    ];
  });
  return className ? [`class:${className}`, ...keys] : keys;
}

/** Reads what tilesets say of their tiles: classes, properties, probabilities, shapes and terrain sets. */
export class TraitReader {
  /** The sources that only unused tiles belong to, among others. */
  readonly named = new Set<string>();
  private readonly shapes = new WeakMap<Node, Outline[]>();

  constructor(
    private readonly context: ReadContext,
    private readonly catalog: Catalog,
    private readonly templates: Templates,
    private readonly cell: Size,
  ) {}

  shapesOf({ tileset, id }: TileRef): Outline[] {
    const details = tileset.details.get(id);
    if (!details) return [];
    return getOrCreate(this.shapes, details, () => {
      const shapes: Outline[] = [];
      for (const object of details.child('objectgroup')?.list('objects') ?? [])
        attempt(this.context.leftOut, 'collision shapes that cannot be read', () => {
          const outline = outlineOf(this.templates.resolve(object).node, this.cell);
          if (outline) shapes.push(outline);
        });
      return shapes;
    });
  }

  /** Call it last: it adds the unused tiles that have anything to say. */
  readAll(): Pick<TiledMap, 'traits' | 'wangColors'> {
    const traits = new Map<number, TileTraits>();
    const wangColors: WangColor[] = [];
    for (const [tileset, indices] of this.catalog.indices) {
      attempt(this.context.leftOut, 'unused tiles that cannot be read', () => {
        const sets = readWangSets(tileset, this.catalog, this.context);
        wangColors.push(...sets.colors);
        this.addDescribed(tileset, indices);
        const shared = tagsOf(this.context.types.withClass(tileset.node));
        for (const [id, index] of indices) {
          const own = this.traitsOf({ tileset, id });
          const tags = { ...(id === WHOLE || !indices.has(WHOLE) ? shared : {}), ...own.tags };
          const sources = [...(sets.sources.get(id) ?? []), ...own.sources];
          if (Object.keys(tags).length + sources.length > 0)
            traits.set(index, { ...own, tags, sources });
        }
      });
    }
    return { traits, wangColors };
  }

  private addDescribed(tileset: Tileset, indices: ReadonlyMap<number, number>): void {
    const { leftOut } = this.context;
    const unused = [...tileset.details.keys()].filter((id) => {
      if (id >= tileset.ownCount) return false;
      const { tags, sources } = this.traitsOf({ tileset, id });
      for (const key of sources) this.named.add(key);
      return !indices.has(id) && Object.keys(tags).length > 0;
    });
    if (unused.length > MOST_SPARE_TILES)
      leftOut.add(
        `the properties of unused tiles, where more than ${MOST_SPARE_TILES} have any`,
        `tileset "${tileset.name}"`,
      );
    else
      for (const id of unused)
        attempt(leftOut, 'unused tiles that cannot be read', () =>
          this.catalog.indexOf({ tileset, id }),
        );
  }

  private traitsOf(ref: TileRef): TileTraits {
    const details = ref.tileset.details.get(ref.id);
    if (!details) return { tags: {}, sources: [], shapes: [] };
    const properties = this.context.types.withClass(details, classOf(details));
    const weight = clamp(details.number('probability', 1), 0, MOST_WEIGHT);
    const shapes = this.shapesOf(ref);
    return {
      tags: { ...tagsOf(properties), ...(weight !== 1 && { [WEIGHT_TAG]: weight }) },
      sources: [
        ...sourceKeys(properties, classOf(details)),
        ...(shapes.length > 0 ? [SHAPES_SOURCE] : []),
      ],
      shapes,
    };
  }
}
