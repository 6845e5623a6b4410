import RBush, { type BBox } from 'rbush';
import { getOrCreate, groupBy } from '../collections';
import type { Patch } from '../document/patch';
import type { Project } from '../document/project';
import { pictureReach } from '../draw/picture';
import { grow, type Point, type Rect } from '../math/geometry';
import { areaOf, type Entity } from '../world/entity';
import type { Floor } from '../world/floor';
import { kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { isUnlocked } from './areas';

/** How far from its centre an entity can be picked, in tiles. */
const REACH = 0.5;

class EntityTree extends RBush<Entity> {
  constructor(private readonly settings: Settings) {
    super();
  }

  // The tree calls it unbound.
  override toBBox = (entity: Entity): BBox => {
    const area = areaOf(kindOf(this.settings, entity.kind), entity);
    const { x, y } = area ?? entity;
    return { minX: x, minY: y, maxX: x + (area?.width ?? 0), maxY: y + (area?.height ?? 0) };
  };

  override compareMinX(a: Entity, b: Entity): number {
    return a.x - b.x;
  }

  override compareMinY(a: Entity, b: Entity): number {
    return a.y - b.y;
  }
}

/** Finds a project's entities by place. It follows the project's edits. */
class EntityIndex {
  /** The furthest that any entity's picture has shown from it, in tiles. */
  pictureMargin = 0;
  /** By floor id. */
  private readonly trees = new Map<string | undefined, EntityTree>();

  constructor(private readonly project: Project) {
    this.add(project.entities.values());
    project.changed.subscribe((patch) => this.follow(patch));
  }

  /** Those that stand in a rectangle or reach into it, its edges included. */
  within(floor: Floor | undefined, { x, y, width, height }: Rect): Entity[] {
    return (
      this.trees.get(floor?.id)?.search({ minX: x, minY: y, maxX: x + width, maxY: y + height }) ??
      []
    );
  }

  /**
   * The nearest within half a tile, or within `reach` if that is more, and then those that are stacked
   * with it. Never an area, or one that is hidden or locked.
   */
  pick(floor: Floor | undefined, at: Point, reach = 0): Entity[] {
    const near = this.within(floor, grow({ ...at, width: 0, height: 0 }, Math.max(REACH, reach)));
    const distance = ({ x, y }: Entity): number => Math.hypot(x - at.x, y - at.y);
    const found = near
      .filter((each) => isUnlocked(each) && !areaOf(kindOf(this.project.settings, each.kind), each))
      .sort((a, b) => distance(a) - distance(b));
    return found.filter(({ x, y }) => Math.hypot(x - found[0]!.x, y - found[0]!.y) < REACH);
  }

  private add(entities: Iterable<Entity>): void {
    for (const [floor, list] of groupBy(entities, (entity) => entity.floor)) {
      getOrCreate(this.trees, floor, () => new EntityTree(this.project.settings)).load(list);
      for (const entity of list)
        if (entity.picture)
          this.pictureMargin = Math.max(this.pictureMargin, pictureReach(this.project, entity));
    }
  }

  private follow({ records, settings }: Patch): void {
    // A kind's size is that of its entities.
    if (settings && settings.before.kinds !== settings.after.kinds) {
      this.trees.clear();
      return this.add(this.project.entities.values());
    }
    const swaps = [...records.entities.values()];
    for (const { before } of swaps) if (before) this.trees.get(before.floor)?.remove(before);
    this.add(swaps.flatMap(({ after }) => after ?? []));
  }
}

const indices = new WeakMap<Project['changed'], EntityIndex>();

/** All maps share one. Ask for it first outside an edit, since it learns of a change only when that is flushed. */
export function entityIndexOf(project: Project): EntityIndex {
  return getOrCreate(indices, project.changed, () => new EntityIndex(project));
}
