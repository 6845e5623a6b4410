import fs from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '@shared/errors';
import { SETTINGS_FILE } from '@shared/formats/project/layout';
import type { RecentProject } from '@shared/ipc/project';
import { projectDataPath } from '../files/projectData';
import { ignoringErrors } from '../storage/errors';
import { readNotes } from '../storage/io';
import { abandonedLogs } from './recovery';

const MOST_RECENT = 10;

const stateSchema = z.object({
  /** The project that was open when the editor last ended. */
  open: z.optional(z.string()),
  projects: z.array(z.object({ dir: z.string(), name: z.string(), time: z.number() })),
});
type State = z.infer<typeof stateSchema>;

function isThere(dir: string): boolean {
  return fs.existsSync(join(dir, SETTINGS_FILE));
}

/** The list is read each time, since another window may have added to it. */
export class Recents {
  private readonly path: string;

  constructor(private readonly userData: string) {
    this.path = join(userData, 'recent.json');
  }

  get lastOpen(): string | undefined {
    const { open } = this.read();
    return open !== undefined && isThere(open) ? open : undefined;
  }

  list(): RecentProject[] {
    return this.read().projects.map((project) => {
      const recovery = projectDataPath(this.userData, 'recovery', project.dir);
      const hasRecovery = abandonedLogs(recovery).length > 0;
      return { ...project, token: basename(recovery), missing: !isThere(project.dir), hasRecovery };
    });
  }

  dirOf(token: string): string {
    const project = this.list().find((each) => each.token === token);
    if (!project) throw new InputError('That project is no longer in the recent list.');
    return project.dir;
  }

  noteOpen(dir: string, name: string): void {
    const others = this.read().projects.filter((project) => project.dir !== dir);
    const projects = [{ dir, name, time: Date.now() }, ...others].slice(0, MOST_RECENT);
    this.write({ open: dir, projects });
  }

  noteClosed(): void {
    this.write({ projects: this.read().projects });
  }

  forget(token: string): void {
    const [dir, state] = [this.dirOf(token), this.read()];
    this.write({ ...state, projects: state.projects.filter((project) => project.dir !== dir) });
  }

  private read(): State {
    return readNotes(this.path, stateSchema) ?? { projects: [] };
  }

  /** A list that cannot be written must not keep a project from opening. */
  private write(state: State): void {
    ignoringErrors(() => {
      fs.mkdirSync(this.userData, { recursive: true });
      fs.writeFileSync(`${this.path}.new`, JSON.stringify(state));
      fs.renameSync(`${this.path}.new`, this.path);
    });
  }
}
