import { getOrCreate } from '@shared/collections';
import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { isProjectFile } from '@shared/formats/project/layout';
import { filesOf } from '@shared/importing/follow';
import { fold } from '@shared/words';
import { basename, dirname, join, posix } from 'node:path';
import { identityOf } from '../storage/paths';

/** What a command reads: a project in its folder, or a pack. */
export interface Origin {
  readonly path: string;
  readonly project?: Project;
}

/** Knows the source's files by whichever link, letter case or mount they are reached. */
export class SourceGuard {
  private readonly root: string | undefined;
  private readonly folders = new Map<string, string | undefined>();
  private art?: { readonly names: Set<string>; readonly identities: Set<string | undefined> };

  constructor(private readonly origin: Origin) {
    this.root = identityOf(origin.path);
  }

  /** Both take a real path. */
  isInProject(path: string): boolean {
    return this.nameInProject(path) !== undefined;
  }

  refuseSource(path: string, shown: string): void {
    const [identity, name] = [identityOf(path), this.nameInProject(path)];
    if (!identity && name === undefined) return;
    const { project, path: dir } = this.origin;
    if (!project) {
      if (identity === this.root) throw new InputError('is the pack that is being read', shown);
      return;
    }
    if (!this.art) {
      const files = [...filesOf(project.assets.values())];
      const identities = new Set(files.map((file) => identityOf(join(dir, file))));
      this.art = { names: new Set(files.map(fold)), identities };
    }
    const isNamed = name !== undefined && (isProjectFile(name) || this.art.names.has(name));
    if (isNamed || (identity && this.art.identities.has(identity)))
      throw new InputError('is a part of the project; choose another place for the output', shown);
  }

  private nameInProject(path: string): string | undefined {
    const parent = dirname(path);
    if (parent === path || !this.origin.project) return undefined;
    const folder = getOrCreate(this.folders, parent, () =>
      this.root && identityOf(parent) === this.root ? '' : this.nameInProject(parent),
    );
    return folder === undefined ? undefined : posix.join(folder, fold(basename(path)));
  }
}
