import { getOrCreate } from '../collections';
import { overlaps } from '../math/geometry';
import { chunkArea } from '../world/chunk';
import type { Entity } from '../world/entity';
import { isEditorOnly, kindOf } from '../world/kinds';
import { isInMap, type WorldSource } from '../world/source';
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
  return a.x === b.x && a.y === b.y && a.facing === b.facing;
}

/** An actor for each entity of the map, filed by floor and chunk so that only near ones cost time. */
export class Cast {
  private readonly byId = new Map<string, Actor>();
  private readonly byPlace = new Map<number, Map<number, Set<Actor>>>();
  /** Those of more than one cell, which may reach into other chunks than their own. */
  private readonly areas = new Set<Actor>();
  private read?: Pick<WorldSource, 'entities' | 'settings'>;

  constructor(readonly hazards: boolean) {}

  in(z: number, chunk: number): ReadonlySet<Actor> {
    return this.byPlace.get(z)?.get(chunk) ?? NO_ACTORS;
  }

  /** The actors that fill cells of a chunk. */
  solidsIn(z: number, chunk: number): Actor[] {
    const area = chunkArea(chunk);
    const wide = [...this.areas].filter((actor) => actor.z === z && overlaps(actor.cells, area));
    return [...this.in(z, chunk), ...wide].filter((actor) => actor.solid);
  }

  /**
   * Follows the entities and their kinds. An actor plays on if its fields change, and begins again if
   * it is moved or given another behaviour.
   */
  update(world: WorldSource): CastChanges | undefined {
    const { entities, settings } = world;
    if (entities === this.read?.entities && settings.kinds === this.read.settings.kinds)
      return undefined;
    this.read = { entities, settings };
    const changes: CastChanges = { removed: [], added: [] };
    const tuned = new Map<string, Actor>();
    for (const [id, actor] of this.byId) {
      const entity = entities.get(id);
      const kind = entity && kindOf(settings, entity.kind);
      if (entity === actor.entity && kind === actor.definition) continue;
      this.unfile(actor);
      this.byId.delete(id);
      changes.removed.push(actor);
      if (entity && kind?.plays === actor.behaviour && samePlacing(entity, actor.entity))
        tuned.set(id, actor);
    }
    for (const [id, entity] of entities) {
      if (this.byId.has(id) || !isInMap(world, entity) || isEditorOnly(settings, entity)) continue;
      const kind = kindOf(settings, entity.kind);
      const actor = tuned.get(id) ?? createActor(entity, kind, this.hazards);
      if (!actor) continue;
      actor.entity = entity;
      actor.definition = kind;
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
    if (actor.cells.width * actor.cells.height > 1) this.areas.add(actor);
  }

  unfile(actor: Actor): void {
    this.byPlace.get(actor.z)?.get(actor.chunk)?.delete(actor);
    this.areas.delete(actor);
  }
}
