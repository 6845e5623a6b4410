import { addSounds, lacksStarterSounds } from '@shared/edit/sounds';
import { Music } from 'lucide-react';
import type { Command } from '../../../editor/commands';
import { invoke } from '../../../platform/ipc';

export const starterSoundsCommand: Command = {
  id: 'assets.starterSounds',
  label: 'Add Starter Sounds',
  scope: 'project',
  icon: Music,
  menu: { name: 'Assets', section: 80 },
  enabled: ({ world }) => lacksStarterSounds(world),
  async run(editor) {
    const { announce } = await import('../../importing/applyPlan');
    const sounds = await invoke('import.starterSounds');
    announce(
      editor,
      editor.edit('Add Starter Sounds', (tx) => addSounds(tx, sounds)),
    );
  },
};
