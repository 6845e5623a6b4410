import RBush, { type BBox } from 'rbush';
import { getOrCreate, groupBy } from '../collections';
import type { Patch } from '../document/patch';
import type { Project } from '../document/project';
import { grow, type Point, type Rect } from '../math/geometry';
import type { Entity } from '../world/entity';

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
  private readonly trees = new Map<number, EntityTree>();

  constructor(project: Project) {
    this.add(project.entities.values());
    project.changed.subscribe((patch) => this.follow(patch));
  }

  /** Those whose centre lies in an area, its edges included. */
  within(z: number, { x, y, width, height }: Rect): Entity[] {
    return this.trees.get(z)?.search({ minX: x, minY: y, maxX: x + width, maxY: y + height }) ?? [];
  }

  /** The nearest one to a position, if it is within half a tile, or within `reach` where that is more. */
  pick(z: number, at: Point, reach = 0): Entity | undefined {
    const near = this.within(z, grow({ ...at, width: 0, height: 0 }, Math.max(REACH, reach)));
    const distance = ({ x, y }: Entity): number => Math.hypot(x - at.x, y - at.y);
    return near.sort((a, b) => distance(a) - distance(b))[0];
  }

  private add(entities: Iterable<Entity>): void {
    for (const [z, list] of groupBy(entities, (entity) => entity.z)) {
      getOrCreate(this.trees, z, () => new EntityTree()).load(list);
    }
  }

  private follow({ records }: Patch): void {
    const swaps = [...records.entities.values()];
    for (const { before } of swaps) if (before) this.trees.get(before.z)?.remove(before);
    this.add(swaps.flatMap(({ after }) => after ?? []));
  }
}

const indices = new WeakMap<Project, EntityIndex>();

/** Ask for it first outside an edit, since it learns of a change only when that is flushed. */
export function entityIndexOf(project: Project): EntityIndex {
  return getOrCreate(indices, project, () => new EntityIndex(project));
}
