// What each behaviour lets through, gives and takes. The game, the prover and the bot all read this.
import {
  COINS,
  keyName,
  readCondition,
  readEffect,
  type Condition,
  type Effect,
} from '../world/condition';
import type { Behaviour, Entity, EntityKind } from '../world/entity';
import type { FieldValue } from '../world/fields';
import { fieldOf, isSolid } from './rules';

export interface Play {
  /**
   * What sets it off, if `needs` holds: the hero's centre enters its cells, he presses against it, he
   * uses it, or it dies. A `weight` does its effect when something comes, and undoes it when all go.
   */
  readonly on?: 'enter' | 'touch' | 'use' | 'death' | 'weight';
  readonly needs?: Condition;
  readonly does?: Effect;
  /** After the first time it is done, and never acts again. */
  readonly once?: boolean;
  /** When it keeps the hero out of its cells. A block does so wherever it has been pushed. */
  readonly bars?: 'always' | 'until-done' | 'unless-needs' | 'as-block';
  readonly wins?: boolean;
  /** The id of the entity that it takes the hero to. */
  readonly to?: string;
  /** A block that does not go back when the hero leaves its floor. */
  readonly stays?: boolean;
}

interface Fields {
  readonly needs: Condition;
  readonly does: Effect;
  readonly solid: boolean;
  get(name: string): FieldValue | undefined;
}

/** Taken where it lies, or by a touch if it is solid. */
function prize({ solid }: Fields, does: Effect): Play {
  return { does, once: true, ...(solid ? { on: 'touch', bars: 'until-done' } : { on: 'enter' }) };
}

function gain(name: FieldValue | undefined): Effect {
  return name ? [{ name: String(name), op: 'add', amount: 1 }] : [];
}

const PLAYS: Partial<Record<Behaviour, (fields: Fields) => Play>> = {
  key: (fields) =>
    prize(fields, [{ name: keyName(String(fields.get('color'))), op: 'set', amount: 1 }]),
  pickup: (fields) =>
    prize(fields, ['heart', 'cape'].includes(String(fields.get('variant'))) ? [] : gain(COINS)),
  item: (fields) => prize(fields, fields.does),
  exit: (fields) => ({ ...prize(fields, []), wins: true }),
  door: ({ needs, does, get }) => ({
    on: 'touch',
    needs:
      needs.length > 0
        ? needs
        : [{ name: keyName(String(get('color'))), least: 1, most: Infinity }],
    does,
    once: true,
    bars: 'until-done',
  }),
  chest: ({ needs, does }) => ({ on: 'use', needs, does, once: true }),
  gate: ({ needs }) => ({ needs, bars: 'unless-needs' }),
  switch: ({ needs, does }) => ({ on: 'use', needs, does }),
  sign: ({ needs, does }) => ({ on: 'use', needs, does }),
  plate: ({ get }) => ({ on: 'weight', does: gain(get('variable')) }),
  block: ({ get }) => ({ bars: 'as-block', stays: get('stays') === true }),
  trigger: ({ needs, does, get }) => ({ on: 'enter', needs, does, once: get('once') === true }),
  portal: ({ needs, get }) => ({ needs, to: (get('to') as string | null) ?? undefined }),
  monster: ({ does }) => ({ on: 'death', does, once: true }),
  checkpoint: () => ({ on: 'enter' }),
  room: () => ({ on: 'enter' }),
};

/** Undefined for an entity that has no bearing on where the hero can go or what he holds. */
export function playOf(kind: EntityKind | undefined, entity: Entity): Play | undefined {
  const solid = isSolid(kind, entity);
  const define = kind?.plays && PLAYS[kind.plays];
  if (!define) return solid ? { bars: 'always' } : undefined;
  const get = (name: string): FieldValue | undefined => fieldOf(kind, entity, name);
  const needs = readCondition(String(get('needs') ?? ''));
  const does = readEffect(String(get('does') ?? ''));
  return { bars: solid ? 'always' : undefined, ...define({ needs, does, solid, get }) };
}
