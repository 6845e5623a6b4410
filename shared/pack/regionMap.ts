import { getOrCreate } from '../collections';
import { overlaps, type Place, type Rect } from '../math/geometry';
import { chunkKey } from '../world/chunk';
import { REGION_SIZE, regionArea } from './region';

/** What a pack holds for each region, found by floor and area. */
export class RegionMap<T> {
  private readonly floors = new Map<number, Map<number, { area: Rect; value: T }>>();

  set(region: Place, value: T): void {
    const floor = getOrCreate(this.floors, region.z, () => new Map());
    floor.set(chunkKey(region.x, region.y), { area: regionArea(region), value });
  }

  all(): T[] {
    return [...this.floors.keys()].flatMap((z) => this.within(z));
  }

  /** Those that touch an area of cells, or all of the floor's. */
  within(z: number, area?: Rect): T[] {
    const floor = this.floors.get(z);
    if (!floor) return [];
    if (!area || (area.width / REGION_SIZE + 1) * (area.height / REGION_SIZE + 1) > floor.size) {
      const touched = [...floor.values()].filter((entry) => !area || overlaps(entry.area, area));
      return touched.map(({ value }) => value);
    }
    const found: T[] = [];
    for (let y = Math.floor(area.y / REGION_SIZE); y * REGION_SIZE < area.y + area.height; y++) {
      for (let x = Math.floor(area.x / REGION_SIZE); x * REGION_SIZE < area.x + area.width; x++) {
        const entry = floor.get(chunkKey(x, y));
        if (entry) found.push(entry.value);
      }
    }
    return found;
  }
}
