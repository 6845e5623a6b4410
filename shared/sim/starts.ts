import { InputError } from '../errors';
import { mapIdIn, type Rulebook, type Spot } from '../logic/rulebook';
import { FACING_DOWN } from '../math/angle';
import { wrap } from '../math/numbers';
import { findHeroStart } from '../world/kinds';
import type { WorldSource } from '../world/source';
import { centreOf } from './cells';
import type { SimulationOptions } from './state';

/** A position that follows its floor when floors are inserted or deleted. */
export interface Anchor extends Spot {
  readonly floorId?: string;
}

export interface Start extends Anchor {
  readonly facing: number;
}

/** Where its floor is now. Undefined if that is gone. */
export function locate<T extends Anchor>({ worlds }: Rulebook, anchor: T): T | undefined {
  for (const [map, { floors }] of worlds) {
    const floor = floors.find(({ id }) => id === anchor.floorId);
    if (floor) return { ...anchor, map, z: floor.z };
  }
  return undefined;
}

/** Where a game begins, and begins again. */
export class Starts {
  private readonly first: Start;
  private readonly isChosen: boolean;
  /** Finding the hero start reads every entity, which a tick must not. */
  private found?: { readonly book: Rulebook; readonly start?: Start };

  constructor(
    private readonly world: WorldSource,
    book: Rulebook,
    { start, saved }: SimulationOptions,
  ) {
    const map = mapIdIn(world);
    const placed = this.placed(book);
    const chosen = start && { ...start, map, floorId: world.floor(start.z)?.id };
    const resumed =
      saved && locate(book, { x: saved.x, y: saved.y, z: 0, map, floorId: saved.floor });
    const at = chosen ?? resumed ?? placed;
    if (!at) throw new InputError('there is no hero start; place one to play');
    this.first = { ...at, facing: saved?.facing ?? placed?.facing ?? FACING_DOWN };
    this.isChosen = at !== placed;
  }

  /** The chosen start while its floor is there; otherwise the hero start, wherever that is now. */
  current(book: Rulebook): Start {
    const first = this.first.floorId === undefined ? this.first : locate(book, this.first);
    return (this.isChosen && first) || (this.placed(book) ?? first ?? this.first);
  }

  private placed(book: Rulebook): Start | undefined {
    if (this.found?.book === book) return this.found.start;
    const { world } = this;
    const entity = findHeroStart(world);
    const start = entity && {
      ...centreOf(entity),
      z: entity.z,
      map: mapIdIn(world),
      floorId: world.floor(entity.z)?.id,
      facing: wrap(entity.facing, 360),
    };
    this.found = { book, start };
    return start;
  }
}
