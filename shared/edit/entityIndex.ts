import RBush, { type BBox } from 'rbush';
import { getOrCreate, groupBy } from '../collections';
import type { Patch } from '../document/patch';
import type { Project } from '../document/project';
import { grow, type Point, type Rect } from '../math/geometry';
import type { Entity } from '../world/entity';
import type { Floor } from '../world/floor';

/** How far from its centre an entity can be picked, in tiles. */
const REACH = 0.5;

class EntityTree extends RBush<Entity> {
  override toBBox({ x, y }: Entity): BBox {
    return { minX: x, minY: y, maxX: x, maxY: y };
  }

  override compareMinX(a: Entity, b: Entity): number {
    return a.x - b.x;
  }

  override compareMinY(a: Entity, b: Entity): number {
    return a.y - b.y;
  }
}

/** Finds a project's entities by place. It follows the project's edits. */
class EntityIndex {
  /** By floor id. */
  private readonly trees = new Map<string | undefined, EntityTree>();

  constructor(project: Project) {
    this.add(project.entities.values());
    project.changed.subscribe((patch) => this.follow(patch));
  }

  /** Those whose centre lies in an area, its edges included. */
  within(floor: Floor | undefined, { x, y, width, height }: Rect): Entity[] {
    return (
      this.trees.get(floor?.id)?.search({ minX: x, minY: y, maxX: x + width, maxY: y + height }) ??
      []
    );
  }

  /** The nearest one to a position, if it is within half a tile, or within `reach` where that is more. */
  pick(floor: Floor | undefined, at: Point, reach = 0): Entity | undefined {
    const near = this.within(floor, grow({ ...at, width: 0, height: 0 }, Math.max(REACH, reach)));
    const distance = ({ x, y }: Entity): number => Math.hypot(x - at.x, y - at.y);
    return near.sort((a, b) => distance(a) - distance(b))[0];
  }

  private add(entities: Iterable<Entity>): void {
    for (const [floor, list] of groupBy(entities, (entity) => entity.floor)) {
      getOrCreate(this.trees, floor, () => new EntityTree()).load(list);
    }
  }

  private follow({ records }: Patch): void {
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
