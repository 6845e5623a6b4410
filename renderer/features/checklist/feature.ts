import { ListTodo } from 'lucide-react';
import { showMode } from '../../editor/view';
import type { Feature } from '../feature';
import { Checklist, NextStep } from './Checklist';
import { checklistStore, followProgress, showChecklist } from './progress';

export const checklistFeature: Feature = {
  commands: [
    {
      id: 'help.checklist',
      label: 'First Steps',
      scope: 'project',
      icon: ListTodo,
      menu: { name: 'Help', section: 0 },
      checked: (editor) => checklistStore.get(editor).shown,
      run(editor) {
        const shown = !checklistStore.get(editor).shown;
        showChecklist(editor, shown);
        if (shown) showMode(editor, 'map');
      },
    },
  ],
  panels: [
    { slot: 'toolColumn', name: 'The first steps', Content: Checklist },
    { slot: 'status', name: 'The next step', Content: NextStep },
  ],
  attach: followProgress,
};
