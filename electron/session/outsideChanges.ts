// What happens when another program has written to the open project.
import type { EditorSession } from './editorSession';
import type { Host } from './host';

const MOST_LISTED = 8;

function listOf(session: EditorSession): string {
  const all = session.describeOutsideChanges();
  const lines = all.slice(0, MOST_LISTED).map((item) => `• ${item}`);
  if (all.length > MOST_LISTED) lines.push(`… and ${all.length - MOST_LISTED} more`);
  return `Changed on disk:\n${lines.join('\n')}`;
}

/** Asks what to do with changes on both sides. `own` are the answers that are left to the caller. */
async function resolve<const Own extends string>(
  host: Host,
  session: EditorSession,
  explanation: string,
  own: readonly Own[],
): Promise<Own | 'Keep Both' | 'Reload'> {
  const both = session.merged() ? (['Keep Both'] as const) : [];
  const answer = await host.ask({
    message: `Another program changed “${session.project.settings.name}”, and you have unsaved changes.`,
    detail: [
      listOf(session),
      both.length > 0 ? 'Your changes are to other parts, so you can keep both.' : '',
      `Reload puts your changes aside, and Undo brings them back. ${explanation}`,
    ]
      .filter(Boolean)
      .join('\n\n'),
    answers: [...both, 'Reload', ...own],
  });
  await host.flush();
  if (answer === 'Reload') await session.reload();
  if (answer !== 'Keep Both') return answer;
  const merged = session.merged();
  if (!merged) return resolve(host, session, explanation, own);
  await session.reload(merged);
  return answer;
}

async function reloadClean(host: Host, session: EditorSession): Promise<void> {
  await session.reload();
  const message = 'The project changed on disk, and was reloaded.';
  host.send('project.notice', { message, tone: 'info' });
}

/** A clean project reloads, and a changed one asks. */
export async function followDisk(host: Host, session: EditorSession): Promise<void> {
  if (!(await session.readDisk())) return;
  await host.flush();
  if (!session.unsaved) return reloadClean(host, session);
  await resolve(host, session, 'Keep Mine leaves both as they are until you save.', ['Keep Mine']);
}

/** Never overwrites a change that the user has not been shown. Returns false if called off. */
export async function saveSession(host: Host, session: EditorSession): Promise<boolean> {
  await host.flush();
  await session.readDisk();
  do {
    if (session.outsideChanges().size === 0) continue;
    if (!session.unsaved) {
      await reloadClean(host, session);
      continue;
    }
    const explanation = 'Overwrite saves your version, and keeps the other as a backup.';
    const answer = await resolve(host, session, explanation, ['Overwrite', 'Cancel']);
    if (answer === 'Cancel' || answer === 'Reload') return false;
  } while (!(await session.save()));
  return true;
}
