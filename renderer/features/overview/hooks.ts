import { useEffect, useState } from 'react';
import { changedGrids, type Patch } from '@shared/document/patch';
import { contains, grow, unionOf, type Rect } from '@shared/math/geometry';
import { groundBounds } from '@shared/world/bounds';
import { CHUNK_SIZE, chunkArea } from '@shared/world/chunk';
import { GroundCache } from '../../draw/groundCache';
import { editorStore, useEditor } from '../../editor/store';

const OVERVIEW_CACHE_BYTES = 24 * 2 ** 20;
/** Measuring a large floor is too slow to do in the middle of a stroke. */
const SETTLE_MS = 150;

export const overviewStore = editorStore({ stackView: false });
export const useOverview = overviewStore.use;

export function useOverviewCache(): GroundCache | undefined {
  const scene = useEditor();
  const [cache, setCache] = useState<GroundCache>();
  useEffect(() => {
    const made = new GroundCache(scene, OVERVIEW_CACHE_BYTES);
    setCache(made);
    return () => made.dispose();
  }, [scene]);
  return cache;
}

/** An edit that stays clear of the edges cannot move them. */
function keepsBounds(patch: Patch, bounds: Rect): boolean {
  const inner = grow(bounds, -CHUNK_SIZE);
  const isInner = (key: number): boolean => contains(inner, chunkArea(key).x, chunkArea(key).y);
  return (
    patch.records.floors.size === 0 &&
    [...changedGrids(patch)].every(([, , swaps]) => [...swaps.keys()].every(isInner))
  );
}

/** The cells that hold one floor, or all floors. It follows edits once they pause. */
export function useBounds(z?: number): Rect | undefined {
  const { world } = useEditor();
  const [bounds, setBounds] = useState<Rect>();
  useEffect(() => {
    let measured: Rect | undefined;
    const measure = (): void => {
      const floors = z === undefined ? world.floors.map((floor) => floor.z) : [z];
      const now = unionOf(floors.flatMap((each) => groundBounds(world, each) ?? []));
      measured = now;
      setBounds((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    let timer = setTimeout(measure);
    const unsubscribe = world.changed.subscribe((patch) => {
      if (measured && keepsBounds(patch, measured)) return;
      measured = undefined;
      clearTimeout(timer);
      timer = setTimeout(measure, SETTLE_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [world, z]);
  return bounds;
}
