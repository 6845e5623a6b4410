// `undercroft/project`. Every name here is a promise to those who write scripts: see docs/scripting.md.
import type { Asset } from '@shared/assets/asset';
import { problemLine, type Problem } from '@shared/check/problem';
import { transact, type Transaction } from '@shared/document/transaction';
import { inFile, InputError } from '@shared/errors';
import type { ExportResult } from '@shared/pack/summary';
import { reportProof, type ProofReport } from '@shared/proof/report';
import { fieldsOf, type Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { entitiesOf, terrainRowAt, type GameWorld } from '@shared/world/source';
import { resolve } from 'node:path';
import { blockingErrors, exportProject } from './exporting/exportProject';
import { checkProject } from './inspecting/check';
import { editOf, inMapOf, type At, type Edit } from './scripting/edit';
import { withLock } from './storage/commit';
import { loadProject } from './storage/load';
import { saveProject } from './storage/save';

export { InputError };
export type { Asset, At, Edit, ExportResult, Problem, ProofReport };

export interface ExportOptions {
  /** As `--format` takes it. A pack by default. */
  readonly format?: string;
  /** These three do as the flags of their names. */
  readonly force?: boolean;
  readonly overwrite?: boolean;
  readonly constants?: string | readonly string[];
}

/** It serves as an `At`. `plays` is the built-in behaviour of its kind, and its fields have their defaults. */
export type PlacedEntity = Entity & { readonly map: string; readonly plays?: string };

/** A project in memory. What it gives are copies: only `edit` changes it, and only `save` the disk. */
export interface OpenProject {
  maps(): { readonly name: string; readonly floors: number[] }[];
  assets(): Asset[];
  /** Of the map of a name, or else of all maps, in the maps' order. */
  entities(map?: string): PlacedEntity[];
  /** The name of a cell's terrain. */
  terrainAt(at: At): string;
  /** All or nothing: if `change` throws, the project is as it was. It must not be async. */
  edit<T>(change: (edit: Edit) => T): T;
  check(): Promise<Problem[]>;
  prove(): Promise<ProofReport>;
  /** Exports what is in memory, saved or not. */
  export(out: string, options?: ExportOptions): Promise<ExportResult>;
  /** Rejects, having written nothing, if another program has changed a file that it must write. */
  save(): Promise<void>;
}

function entitiesIn(world: GameWorld): PlacedEntity[] {
  return entitiesOf(world).map((entity) => {
    const kind = kindOf(world.settings, entity.kind);
    return structuredClone({
      ...entity,
      map: world.map.name,
      plays: kind?.plays,
      fields: fieldsOf(kind, entity),
    });
  });
}

export async function openProject(folder: string): Promise<OpenProject> {
  const dir = resolve(folder);
  let loaded = await loadProject(dir);
  const project = loaded.project.clone();
  const naming = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? inFile(folder, error) : error;
    }
  };
  let editing: Transaction | undefined;
  return {
    maps: () =>
      project.maps.map(({ id, name }) => ({
        name,
        floors: project.inMap(id).floors.map(({ z }) => z),
      })),
    assets: () => structuredClone([...project.library.assets]),
    entities: (map) =>
      (map === undefined ? project.maps.map(({ name }) => name) : [map]).flatMap((name) =>
        entitiesIn(naming(() => inMapOf(project, name))),
      ),
    terrainAt: (at) =>
      terrainRowAt(
        naming(() => inMapOf(project, at.map)),
        at,
      ).name,
    edit(change) {
      if (editing) throw new InputError('an edit cannot begin inside another', folder);
      const run = (tx: Transaction): ReturnType<typeof change> => {
        editing = tx;
        const result = change(
          editOf(dir, () => {
            if (editing !== tx) throw new InputError('this edit is over; begin another', folder);
            return tx;
          }),
        );
        if (result instanceof Promise) throw new InputError('an edit must not be async');
        return result;
      };
      try {
        return naming(() => transact(project, run));
      } finally {
        editing = undefined;
      }
    },
    check: async () => (await checkProject(dir, project.clone(), loaded.damaged)).problems,
    async prove() {
      if (loaded.damaged[0]) throw new InputError(loaded.damaged[0].message);
      return reportProof(inMapOf(project.clone()), () => undefined);
    },
    async export(out, { format = 'pack', force, overwrite, constants = [] } = {}) {
      const request = {
        dir,
        project: inMapOf(project.clone()),
        format,
        out,
        force,
        constants: [constants].flat(),
      };
      const errors = force ? [] : await blockingErrors(request, loaded.damaged);
      const lines = errors.map((error) => problemLine(error, project)).join('\n');
      if (lines) throw new InputError(`not exported, unless you set force:\n${lines}`, folder);
      return (await exportProject({ ...request, consent: overwrite ? () => undefined : undefined }))
        .result;
    },
    save() {
      const copy = project.clone();
      return withLock(
        dir,
        async (lock) => void ({ loaded } = await saveProject(lock, loaded, copy)),
      );
    },
  };
}
