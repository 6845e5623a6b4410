import type { Asset } from '../assets/asset';
import type { Query } from '../assets/query';
import type { TagValues } from '../assets/tags';
import { groupBy, own } from '../collections';
import { entityQueries, lookQueries, restingPose } from '../draw/entities';
import { FACING_DOWN } from '../math/angle';
import type { Behaviour, Entity } from '../world/entity';
import { allKinds, HERO_START, isFigure, kindOf, statesOf } from '../world/kinds';
import type { WorldSource } from '../world/source';
import { withTags } from './assets';
import { originOf } from './figures';
import { choicesOf, formatTags, tagsKey } from './values';

// What the game asks for and does not find. The queries are those that it draws entities with.

export interface ArtGap {
  /**
   * `none`: a placeholder shows. `wrong`: other art shows, and misleads the player. `plain`: a
   * figure keeps its pose. `mixed`: one figure is drawn from art that does not belong together.
   */
  readonly fault: 'none' | 'wrong' | 'plain' | 'mixed';
  readonly type: string;
  /** The tags that new art needs to fill it. */
  readonly tags: TagValues;
  /** What the game draws there now. */
  readonly shown: readonly Asset[];
  /** The kind that asks. */
  readonly kind: string;
  readonly message: string;
}

/** Entities of a kind that agree on these ask for the same art. */
export function askersAmong({ library }: WorldSource, entities: Iterable<Entity>): Entity[] {
  const askers = new Map<string, Entity>();
  for (const entity of entities) {
    if (entity.asset !== undefined) continue;
    let key = entity.kind;
    for (const name in entity.fields)
      if (name === 'needs' || name === 'does' || library.tag(name))
        key += `\0${name}\0${JSON.stringify(entity.fields[name])}`;
    if (!askers.has(key)) askers.set(key, entity);
  }
  return [...askers.values()];
}

export function sampleOf(kind: string, fields: Entity['fields'] = {}): Entity {
  return { id: '', kind, x: 0, y: 0, z: 0, facing: FACING_DOWN, fields };
}

/** One of all that a designer can place: each kind, in each colour and variant, and each item and lock. */
export function possibleAskers({ settings, library }: WorldSource): Entity[] {
  const colors = choicesOf(library.tag('color'));
  return allKinds(settings).flatMap(({ name, plays, fields }) => {
    const variants = fields.find((field) => field.name === 'variant')?.options ?? [];
    const items = (settings.variables ?? []).filter(({ item }) => item && plays === 'item');
    const values: Entity['fields'][] = [
      {},
      ...(plays === 'key' || plays === 'door' ? colors.map((color) => ({ color })) : []),
      ...(plays === 'door' ? [{ needs: 'small_key' }, { needs: 'boss_key' }] : []),
      ...variants.map((variant) => ({ variant })),
      ...items.map((item) => ({ does: `${item.name}+1` })),
    ];
    return values.map((each) => sampleOf(name, each));
  });
}

interface Ask {
  readonly kind: string;
  readonly plays: Behaviour | undefined;
  readonly type: string;
  readonly tags: TagValues;
  readonly asset: Asset | undefined;
  /** All of its figure's parts in that pose. */
  readonly parts: readonly (Asset | undefined)[];
}

const EFFECTS: Partial<Record<Behaviour, string>> = {
  hero_start: 'slash',
  turret: 'shot',
  ball_chain: 'chain',
};

function asksOf(world: WorldSource, entity: Entity): Ask[] {
  const { plays } = kindOf(world.settings, entity.kind) ?? {};
  const rest = { ...restingPose(world, entity), facing: FACING_DOWN };
  const effect = plays && EFFECTS[plays];
  const asked = (queries: readonly Query[], by?: Behaviour): Ask[] => {
    const parts = queries.map((query) => world.library.match(query));
    return queries.map(({ type, tags = {} }, at) => ({
      kind: entity.kind,
      plays: by,
      type,
      tags,
      asset: parts[at],
      parts,
    }));
  };
  return [
    ...statesOf(plays).flatMap((state) =>
      asked(entityQueries(world, entity, { ...rest, state }), plays),
    ),
    ...(effect ? asked(lookQueries(world, { look: effect })) : []),
  ];
}

/** Whether a player must be able to tell the tag's values apart. */
function isTelling({ plays, type, tags }: Ask, tag: string): boolean {
  if (tag === 'color')
    return (
      plays === 'key' || (plays === 'door' && type !== 'locked_door') || tags.variant === 'cape'
    );
  return tag === 'state' ? !isFigure(plays) : tag === 'variant' && !isFigure(plays);
}

function tagGaps(ask: Ask, alike: readonly Ask[]): ArtGap[] {
  const { kind, type, asset, plays } = ask;
  return Object.entries(ask.tags).flatMap(([tag, value]): ArtGap | [] => {
    const held = own(asset!.tags, tag);
    if (typeof value !== 'string' || held === value) return [];
    const base = { kind, type, shown: [asset!] };
    if (tag === 'state' && value === 'idle' && (held === undefined || isFigure(plays))) return [];
    if (tag === 'state' && isFigure(plays)) {
      const isMain = asset === (ask.parts.find((part) => part?.tags.state) ?? ask.parts.at(-1));
      if (!isMain || asset!.starter || ask.parts.some((part) => part?.tags.state === value))
        return [];
      return {
        ...base,
        fault: 'plain',
        tags: withTags({ state: value }, { facing: asset!.tags.facing }),
        message: `"${type}" has no ${value} art, so it shows ${asset!.name} then.`,
      };
    }
    // A shadow may serve every variant, as long as another part tells them apart.
    const isTwin = (other: Ask): boolean =>
      other.parts.every((part, at) => part === ask.parts[at]) &&
      other.tags[tag] !== value &&
      isTelling(other, tag);
    const misleads =
      tag === 'color' && !isTelling(ask, tag) && plays !== undefined
        ? false
        : held !== undefined || (isTelling(ask, tag) && alike.some(isTwin));
    if (!misleads) return [];
    const variant = tag === 'variant' ? undefined : asset!.tags.variant;
    const tags = withTags({ [tag]: value }, variant === undefined ? {} : { variant });
    const message =
      tag === 'state'
        ? `A ${kind} never looks ${value === 'idle' ? 'at rest' : value}: "${type}" has no art with ${formatTags(tags)}.`
        : `"${type}" has no art with ${formatTags(tags)}, so ${asset!.name} shows in its place.`;
    return { ...base, fault: 'wrong', tags, message };
  });
}

function mixOf({ library }: WorldSource, { kind, type, tags, asset, parts }: Ask): ArtGap[] {
  const base = { fault: 'mixed', kind, type, tags: {} } as const;
  const name = kind === HERO_START ? 'hero' : kind;
  const starter = parts.filter((part) => part?.starter && part.type !== 'shadow');
  if (!asset!.starter && asset!.type !== 'shadow' && starter.length > 0) {
    const types = starter.map((part) => part!.type).join(' and ');
    const shown = parts.filter((part) => part !== undefined);
    return [
      { ...base, shown, message: `The ${name} mixes your "${type}" with the starter's ${types}.` },
    ];
  }
  const key = tagsKey(asset!.tags);
  const rival = library
    .ofType(type)
    .find((other) => tagsKey(other.tags) === key && originOf(other) !== originOf(asset!));
  if (!rival || tags.state === undefined) return [];
  return [
    {
      ...base,
      shown: [asset!, rival],
      message: `"${type}" holds two drawings with the same tags, so the ${name} shows ${asset!.name} and never ${rival.name}.`,
    },
  ];
}

/** The gaps that some entities meet, in all of their states. Each is listed once. */
export function artGaps(world: WorldSource, askers: readonly Entity[]): ArtGap[] {
  const asks = askers.flatMap((entity) => asksOf(world, entity));
  const distinct = new Map(
    asks.map((ask) => [[ask.kind, ask.type, tagsKey(ask.tags)].join('\0'), ask]),
  );
  const gaps = [...groupBy(distinct.values(), ({ type }) => type)].flatMap(([type, alike]) =>
    alike.flatMap((ask): ArtGap[] =>
      ask.asset
        ? [...mixOf(world, ask), ...tagGaps(ask, alike)]
        : [
            {
              fault: 'none',
              kind: ask.kind,
              type,
              tags: {},
              shown: [],
              message: `"${type}" has no art, so a placeholder shows.`,
            },
          ],
    ),
  );
  const byPlace = groupBy(gaps, ({ fault, type, tags }) => [fault, type, tagsKey(tags)].join('\0'));
  return Array.from(byPlace.values(), ([first]) => first!);
}

/** Where some types would show the wrong art, whatever were placed. */
export function faultsOfTypes(world: WorldSource, types: ReadonlySet<string>): ArtGap[] {
  return artGaps(world, possibleAskers(world)).filter(
    ({ type, fault }) => types.has(type) && fault !== 'plain',
  );
}
