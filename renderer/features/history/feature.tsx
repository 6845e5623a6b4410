import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Command } from '../../editor/commands';
import type { Feature } from '../feature';
import { followSteps, stepStore } from './steps';

function LastStep(): ReactNode {
  const said = stepStore.use((state) => state.said);
  return (
    said && (
      <span className="last-step truncate" role="status">
        {said}
      </span>
    )
  );
}

const commands: readonly Command[] = [
  {
    id: 'edit.undo',
    label: 'Undo',
    detail: (editor) => editor.history.undoLabel,
    scope: 'project',
    icon: Undo2,
    shortcuts: ['Mod+Z'],
    menu: { name: 'Edit', section: 0 },
    enabled: (editor) => editor.history.undoLabel !== undefined || editor.history.inGesture,
    run: (editor) => editor.history.undo(),
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    detail: (editor) => editor.history.redoLabel,
    scope: 'project',
    icon: Redo2,
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    menu: { name: 'Edit', section: 0 },
    enabled: (editor) => editor.history.redoLabel !== undefined,
    run: (editor) => editor.history.redo(),
  },
];

export const historyFeature: Feature = {
  commands,
  panels: [{ slot: 'status', name: 'The last step', Content: LastStep }],
  attach: followSteps,
};
