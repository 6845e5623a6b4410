import { getOrCreate } from '../collections';
import { Rulebook } from '../logic/rulebook';
import { overlaps, samePoint } from '../math/geometry';
import { chunkArea } from '../world/chunk';
import type { Entity } from '../world/entity';
import { isEditorOnly, kindOf } from '../world/kinds';
import { isInMap, type WorldSource } from '../world/source';
import type { Actor } from './actor';
import { createActor } from './behaviours';
import { Progress } from './progress';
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
  /** Those that may reach into other chunks than their own: areas, and blocks as they slide. */
  private readonly areas = new Set<Actor>();
  private read?: Pick<WorldSource, 'entities' | 'settings'>;
  private book?: Rulebook;
  private revision = -1;
  /** Those that show the player's progress. */
  private followers: Actor[] = [];

  constructor(readonly hazards: boolean) {}

  in(z: number, chunk: number): ReadonlySet<Actor> {
    return this.byPlace.get(z)?.get(chunk) ?? NO_ACTORS;
  }

  /** The actors whose cells may lie in a chunk. */
  over(z: number, chunk: number): Actor[] {
    const area = chunkArea(chunk);
    const wide = [...this.areas].filter((actor) => actor.z === z && overlaps(actor.cells, area));
    return [...this.in(z, chunk), ...wide];
  }

  /** Brings the actors into line with progress. Returns those that it took away or changed the cells of. */
  sync(progress: Progress): Actor[] {
    if (progress.revision === this.revision) return [];
    this.revision = progress.revision;
    if (progress.book !== this.book) {
      this.book = progress.book;
      for (const [id, actor] of this.byId) actor.thing = this.book.thing(id);
      this.followers = [...this.byId.values()].filter((actor) => actor.sync);
    }
    return this.followers.filter((actor) => {
      if (actor.gone) return false;
      const { solid, cells } = actor;
      actor.sync!(progress);
      if (actor.gone) this.unfile(actor);
      else if (!actor.isPresent && actor.chunk !== chunkOf(actor)) this.refile(actor);
      return actor.gone || actor.solid !== solid || !samePoint(actor.cells, cells);
    });
  }

  /**
   * Follows the entities and their kinds. An actor plays on if its fields change, and begins again if
   * it is moved or given another behaviour.
   */
  update(world: WorldSource, progress: Progress): CastChanges | undefined {
    const { entities, settings } = world;
    if (entities === this.read?.entities && settings.kinds === this.read.settings.kinds)
      return undefined;
    this.read = { entities, settings };
    [this.book, this.revision] = [undefined, -1];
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
      else progress.forget(actor.thing);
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
    if (actor.cells.width * actor.cells.height > 1 || actor.behaviour === 'block')
      this.areas.add(actor);
  }

  refile(actor: Actor): void {
    this.unfile(actor);
    this.file(actor);
  }

  unfile(actor: Actor): void {
    this.byPlace.get(actor.z)?.get(actor.chunk)?.delete(actor);
    this.areas.delete(actor);
  }
}
