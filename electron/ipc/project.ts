import { messageOf } from '@shared/errors';
import { SETTINGS_FILE } from '@shared/formats/project/layout';
import type { projectChannels } from '@shared/ipc/project';
import { app, shell } from 'electron';
import { join } from 'node:path';
import type { Host } from '../session/host';
import type { Reading } from '../session/readAhead';
import { Workbench } from '../session/workbench';
import { DRIVER_FLAG } from '../storage/driverFlag';
import { shellCommand } from '../storage/git';
import { projectAmong } from '../storage/load';
import { PACKAGE_ROOT } from '../storage/paths';
import type { Handlers, IpcContext } from './context';
import { PageLink } from './pageLink';
import { projectDialogs } from './projectDialogs';

function mergeDriverCommand(): string {
  if (app.isPackaged) return shellCommand([process.env.APPIMAGE ?? process.execPath, DRIVER_FLAG]);
  const cli = join(PACKAGE_ROOT, 'dist/node/cli.js');
  return `ELECTRON_RUN_AS_NODE=1 ${shellCommand([process.execPath, cli, 'merge-driver'])}`;
}

function askBeforeClosing({ window, send }: IpcContext, workbench: Workbench): void {
  let asking = false;
  window.on('close', (event) => {
    if (!workbench.session) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    workbench
      .quit()
      .then((mayClose) => mayClose && window.close())
      .catch((error: unknown) => send('app.error', messageOf(error)))
      .finally(() => (asking = false));
  });
}

export function projectHandlers(
  context: IpcContext,
  ahead: Promise<Reading | undefined>,
): Handlers<typeof projectChannels> {
  const { window, sessions } = context;
  const page = new PageLink(context);
  const host: Host = {
    ...projectDialogs(window, () => workbench.recents.list().find((each) => !each.missing)?.dir),
    userData: app.getPath('userData'),
    send: context.send as Host['send'],
    flush: () => page.flush(),
    decide: (question) => page.decide(question),
  };
  const workbench: Workbench = new Workbench(host, sessions, ahead);
  // A question that is still open would hold up the one about saving.
  window.on('close', () => page.decided(undefined));
  askBeforeClosing(context, workbench);
  window.on('focus', () => void workbench.checkDisk());
  sessions.changed.subscribe(() => page.detach());

  /** The opening of the first project, which the page waits for rather than flash the welcome. */
  let launch: Promise<unknown> | undefined;
  context.addPathOpener(async (paths) => {
    const dir = projectAmong(paths);
    const opened = dir === undefined ? undefined : workbench.open(dir);
    // A path that is no project is reported, and the last project is not opened in its stead.
    launch ??= opened?.catch(() => undefined) ?? Promise.resolve();
    await opened;
    return dir !== undefined;
  });
  const reopenLast = async (): Promise<void> => {
    const dir = workbench.recents.lastOpen;
    if (dir)
      await workbench.open(dir).catch((error) => context.send('app.error', messageOf(error)));
  };

  return {
    'project.current': async (shown) => {
      await (launch ??= reopenLast());
      const { session } = workbench;
      if (!session) return undefined;
      page.attach();
      if (page.revived) {
        const message =
          'The window crashed and was restarted. Your unsaved changes are still here.';
        host.send('project.notice', { message, tone: 'warning' });
        page.revived = false;
      }
      return session.id === shown ? 'same' : session.state;
    },
    'project.sync': (request) => {
      if (request.session === workbench.session?.id) workbench.session.sync(request);
      if (request.flush !== undefined) page.flushed(request.flush);
    },
    'project.new': (template) => workbench.create(template),
    'project.open': () => workbench.openPicked(),
    'project.save': () => workbench.save(),
    'project.saveAs': () => workbench.saveAs(),
    'project.reload': () => workbench.reload(),
    'project.close': () => workbench.close(),
    'project.reveal': () => shell.showItemInFolder(join(sessions.require().dir, SETTINGS_FILE)),
    'project.recent': () => workbench.recents.list(),
    'project.openRecent': (token) => workbench.open(workbench.recents.dirOf(token)),
    'project.forgetRecent': (token) => workbench.recents.forget(token),
    'project.restoreBackup': (time) => workbench.restoreBackup(time),
    'project.mergeDisk': () => workbench.mergeDisk(),
    'project.mergeMarked': () => workbench.mergeMarked(),
    'project.decide': (picks) => page.decided(picks),
    'project.setUpGit': () => workbench.setUpGit(mergeDriverCommand()),
    'project.recover': (choice) => workbench.recover(choice),
  };
}
