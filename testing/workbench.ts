import { applyDelta } from '@shared/document/delta';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { deltaBetween } from '@shared/formats/project/diff';
import type { ProjectEvents } from '@shared/ipc/project';
import type { Side } from '@shared/merge/conflict';
import { pickingAll } from '@shared/merge/merge';
import { afterEach } from 'vitest';
import type { Host } from '../electron/session/host';
import type { Reading } from '../electron/session/readAhead';
import { Sessions } from '../electron/session/sessions';
import { Workbench } from '../electron/session/workbench';
import { tempDir } from './files';
import { contentOf, paintWall } from './storage';

const stops: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** A workbench with a stand-in for the window. A question with no answer waiting is escaped. */
export async function openWorkbench(
  dir: string,
  userData = tempDir(),
  ahead?: Promise<Reading | undefined>,
) {
  const [answers, asked, notices] = [[] as string[], [] as (readonly string[])[], [] as string[]];
  const [picks, decided] = [[] as Side[], [] as string[]];
  const change = (edit: (project: Project) => void) => {
    const session = workbench.session!;
    const edited = session.project.clone();
    edit(edited);
    session.sync({ session: session.id, delta: deltaBetween(session.project, edited) });
  };
  const host: Host = {
    userData,
    flush: async () => true,
    send: (name, payload) => {
      const { delta, message } = (payload ?? {}) as ProjectEvents['project.edit'] & {
        message: string;
      };
      if (name === 'project.edit')
        change((project) => transact(project, (tx) => applyDelta(tx, delta)));
      if (name === 'project.notice') notices.push(message);
    },
    ask: async (question) => (
      asked.push(question.answers),
      (answers.shift() ?? question.answers.at(-1)) as never
    ),
    decide: async ({ conflicts }) => {
      decided.push(...conflicts.map(({ subject }) => subject));
      const side = picks.shift();
      return side && pickingAll(conflicts, side);
    },
    pickProject: async () => answers.shift(),
    pickNewFolder: async () => answers.shift(),
  };
  const workbench = new Workbench(host, new Sessions(), ahead);
  await workbench.open(dir);
  stops.push(() => (answers.push("Don't Save"), workbench.quit()));
  const paint = (z: number, x: number) => change((project) => paintWall(project, z, x));
  const shown = () => contentOf(workbench.session!.project);
  return {
    workbench,
    host,
    picks,
    decided,
    change,
    userData,
    answers,
    asked,
    notices,
    paint,
    shown,
  };
}
