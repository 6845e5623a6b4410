import { getOrCreate } from '../collections';
import type { Entity } from '../world/entity';
import type { Actor } from './actor';
import { createActor } from './behaviours';
import { chunkOf } from './range';

const NO_ACTORS: ReadonlySet<Actor> = new Set();

/** What an edit did to the actors. One that was tuned is in both lists. */
export interface CastChanges {
  readonly removed: Actor[];
  readonly added: Actor[];
}

function samePlacing(a: Entity, b: Entity): boolean {
  return a.kind === b.kind && a.x === b.x && a.y === b.y && a.facing === b.facing;
}

/** An actor for each entity of the world, filed by floor and chunk so that only near ones cost time. */
export class Cast {
  private readonly byId = new Map<string, Actor>();
  private readonly byPlace = new Map<number, Map<number, Set<Actor>>>();
  private entities?: ReadonlyMap<string, Entity>;

  constructor(private readonly hazards: boolean) {}

  in(z: number, chunk: number): ReadonlySet<Actor> {
    return this.byPlace.get(z)?.get(chunk) ?? NO_ACTORS;
  }

  /** Follows the entities. An actor plays on if its fields change, and begins again if it is moved. */
  update(entities: ReadonlyMap<string, Entity>): CastChanges | undefined {
    if (entities === this.entities) return undefined;
    this.entities = entities;
    const changes: CastChanges = { removed: [], added: [] };
    const tuned = new Map<string, Actor>();
    for (const [id, actor] of this.byId) {
      const entity = entities.get(id);
      if (entity === actor.entity) continue;
      this.unfile(actor);
      this.byId.delete(id);
      changes.removed.push(actor);
      if (entity && samePlacing(entity, actor.entity)) tuned.set(id, actor);
    }
    for (const [id, entity] of entities) {
      if (this.byId.has(id)) continue;
      const actor = tuned.get(id) ?? createActor(entity, this.hazards);
      if (!actor) continue;
      actor.entity = entity;
      actor.z = entity.z;
      actor.tune();
      this.byId.set(id, actor);
      if (!actor.gone) this.file(actor);
      changes.added.push(actor);
    }
    return changes;
  }

  file(actor: Actor): void {
    actor.chunk = chunkOf(actor);
    const chunks = getOrCreate(this.byPlace, actor.z, () => new Map<number, Set<Actor>>());
    getOrCreate(chunks, actor.chunk, () => new Set<Actor>()).add(actor);
  }

  unfile(actor: Actor): void {
    this.byPlace.get(actor.z)?.get(actor.chunk)?.delete(actor);
  }
}
