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

/** Takes in what is on disk: at once if nothing is unsaved. Returns whether the unsaved edits are merged with it. */
async function takeIn(
  host: Host,
  session: EditorSession,
  later: 'Not Now' | 'Cancel',
): Promise<boolean> {
  if (!session.unsaved) {
    await session.reload();
    host.send('project.notice', {
      message: 'The project changed on disk, and was reloaded.',
      tone: 'info',
    });
    return true;
  }
  const answer = await host.ask({
    message: `Another program changed “${session.project.settings.name}”, and you have unsaved changes.`,
    detail: [
      listOf(session),
      'Keep Both merges the two, and asks only where the same cell or field was changed two ways. Reload puts your changes aside, and Undo brings them back.',
    ].join('\n\n'),
    answers: ['Keep Both', 'Reload', later],
  });
  await host.flush();
  if (answer === 'Reload') await session.reload();
  return answer === 'Keep Both' && session.mergeDisk();
}

export async function followDisk(host: Host, session: EditorSession): Promise<void> {
  const marked = session.unmerged;
  if (await session.readDisk()) {
    await host.flush();
    await takeIn(host, session, 'Not Now');
  }
  if (session.unmerged.some((file) => !marked.includes(file))) await session.mergeMarked();
}

/** Never overwrites a change that the user has not been shown. Returns false if called off. */
export async function saveSession(host: Host, session: EditorSession): Promise<boolean> {
  await host.flush();
  // The save reads the folder itself, which is slow for a large one. A question needs it read first.
  if (session.files.behindDisk || session.unmerged.length > 0) await session.readDisk();
  do {
    if (session.outsideChanges().size > 0 && !(await takeIn(host, session, 'Cancel'))) return false;
    if (!(await session.mergeMarked())) return false;
  } while (!(await session.save()));
  return true;
}
