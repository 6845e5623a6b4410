import { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { messageOf } from '@shared/errors';
import { importerOf } from '@shared/importers/list';
import { applyImport, finishImport, type Applied } from '@shared/importing/importer';
import type { StagedPlan } from '@shared/ipc/import';
import { findHeroStart } from '@shared/world/kinds';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { invoke } from '../../platform/ipc';
import { reportError } from '../../ui/toasts';
import type { Job } from './applyPlan';

/** Over all layers. A larger map is tried without its cells. */
const MOST_CELLS_SHOWN = 2 ** 23;

/** An import, tried on a copy of the project. */
export type Trial =
  | { readonly error: string }
  | {
      readonly applied: Applied;
      readonly world: Project;
      readonly hasCells: boolean;
      readonly lacksStart: boolean;
    };

function tryJob(
  project: Project,
  { plan, ...rest }: Job,
  parts: readonly unknown[] | undefined,
): Trial {
  const importer = importerOf(plan);
  const paths = new Map(
    Array.from(importer.images(plan.content, rest.choices), (file) => [file, file]),
  );
  try {
    return transact(project.clone(), (tx) => {
      const target = { ...rest, tx, paths };
      const applied = applyImport(importer, plan.content, target);
      const world = tx.project.inMap(applied.map ?? tx.project.map.id);
      const lacksStart = !findHeroStart(world);
      for (const part of parts ?? []) applied.addPart?.(structuredClone(part));
      if (parts) finishImport(applied, target);
      return { applied, world, hasCells: parts !== undefined, lacksStart };
    });
  } catch (error) {
    // Other choices may still do.
    return { error: messageOf(error) };
  }
}

/** Undefined while the map's cells are on their way. `project` must not change meanwhile. */
export function useTrial(project: Project, job: Job, cells = Infinity): Trial | undefined {
  const { plan } = job;
  const isShown = cells <= MOST_CELLS_SHOWN;
  const [loaded, setLoaded] = useState<{ plan: StagedPlan; parts: unknown[] }>();
  useEffect(() => {
    if (!isShown) return;
    let isWanted = true;
    const { token, partCount: length } = plan;
    Promise.all(Array.from({ length }, (_, index) => invoke('import.part', { token, index }))).then(
      (parts) => isWanted && setLoaded({ plan, parts }),
      (error) => isWanted && reportError(error),
    );
    return () => void (isWanted = false);
  }, [plan, isShown]);
  const settled = useDeferredValue(job);
  return useMemo(() => {
    if (!isShown) return tryJob(project, settled, undefined);
    return loaded?.plan === settled.plan ? tryJob(project, settled, loaded.parts) : undefined;
  }, [project, settled, loaded, isShown]);
}
