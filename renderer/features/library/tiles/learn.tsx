import { updateFloor } from '@shared/edit/floors';
import { applyLessons, learnFromExample, type Lesson } from '@shared/tagging/learn';
import { freeTheme } from '@shared/tagging/terrainSet';
import { plural } from '@shared/words';
import { GraduationCap } from 'lucide-react';
import type { Command } from '../../../editor/commands';
import type { Editor } from '../../../editor/editor';
import { painterStore } from '../../../editor/map/state';
import { askForText } from '../../../ui/prompts';
import { notify } from '../../../ui/toasts';

function share({ cells, reproduced }: Pick<Lesson, 'cells' | 'reproduced'>): string {
  return `${Math.floor((100 * reproduced) / cells)}%, ${reproduced} of ${plural(cells, 'cell')}`;
}

async function learn(editor: Editor): Promise<void> {
  const { z, selection } = painterStore.get(editor);
  const lessons = learnFromExample(editor.world, z, selection).sort(
    (a, b) => b.tiles.length - a.tiles.length,
  );
  const where = selection ? 'the selected cells' : `floor ${z}`;
  if (lessons.length === 0) {
    notify(`There is no example in ${where}. Paint a room's terrain, then your own tiles over it.`);
    return;
  }
  await askForText({
    title: `Learn auto-tiling from ${where}`,
    message: (
      <>
        <p className="muted">The sets will reproduce this much of the example:</p>
        <ul>
          {lessons.map((lesson) => (
            <li key={lesson.type}>
              {lesson.type}: {share(lesson)}
            </li>
          ))}
        </ul>
        <p className="muted">They replace any sets of this theme, and the floor takes the theme.</p>
      </>
    ),
    label: 'Theme',
    initial: freeTheme(editor.world, lessons[0]!.type),
    action: 'Learn',
    onSubmit: (typed) => {
      const theme = editor.edit('Learn Auto-tiling', (tx) => {
        const { theme } = applyLessons(tx, lessons, typed)[0]!;
        updateFloor(tx, z, { theme });
        return theme;
      });
      notify(`Terrain in the theme ${theme} now tiles like the example.`, 'success');
    },
  });
}

export const learnCommand: Command = {
  id: 'assets.learn',
  label: 'Learn Auto-Tiling from the Map…',
  scope: 'project',
  icon: GraduationCap,
  menu: { name: 'Assets', section: 22 },
  run: learn,
};
