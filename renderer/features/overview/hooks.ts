import { useEffect, useState } from 'react';
import { changedGrids, type Patch } from '@shared/document/patch';
import type { Project } from '@shared/document/project';
import { contains, grow, unionOf, type Rect } from '@shared/math/geometry';
import { groundBounds } from '@shared/world/bounds';
import { CHUNK_SIZE, chunkArea } from '@shared/world/chunk';
import { GroundCache } from '../../draw/groundCache';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { editorStore, useEditor } from '../../editor/store';
import { showMode, viewStore } from '../../editor/view';

const OVERVIEW_CACHE_BYTES = 24 * 2 ** 20;
/** Measuring a large floor is too slow to do in the middle of a stroke. */
const SETTLE_MS = 150;

/** What lies over the painter: all floors of the map, or all maps. */
export const overviewStore = editorStore<{ readonly shown?: 'stack' | 'world' }>({});
export const useOverview = overviewStore.use;

/** The `checked` and `run` of the command that opens and closes an overview. */
export function togglingOverview(view: 'stack' | 'world'): Pick<Command, 'checked' | 'run'> {
  const checked = (editor: Editor): boolean =>
    overviewStore.get(editor).shown === view && viewStore.get(editor).mode === 'map';
  return {
    checked,
    run(editor) {
      overviewStore.set(editor, { shown: checked(editor) ? undefined : view });
      showMode(editor, 'map');
    },
  };
}

export function closeOverview(editor: Editor): void {
  overviewStore.set(editor, { shown: undefined });
}

/** Uncovers the painter, with a tab of its sidebar or with the last one. */
export function showPainter(editor: Editor, sidebar = viewStore.get(editor).sidebar): void {
  closeOverview(editor);
  showMode(editor, 'map');
  viewStore.set(editor, { sidebar });
}

export function useOverviewCache(world: Project): GroundCache | undefined {
  const { sprites } = useEditor();
  const [cache, setCache] = useState<GroundCache>();
  useEffect(() => {
    const made = new GroundCache({ world, sprites }, OVERVIEW_CACHE_BYTES);
    setCache(made);
    return () => made.dispose();
  }, [world, sprites]);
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
export function useBounds(world: Project, z?: number): Rect | undefined {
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
