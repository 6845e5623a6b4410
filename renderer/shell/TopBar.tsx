import type { ReactNode } from 'react';
import { CommandButton } from '../editor/CommandButton';
import { useProject } from '../editor/store';

export function TopBar(): ReactNode {
  const name = useProject((project) => project.settings.name);
  return (
    <header className="top-bar">
      <nav className="segmented" aria-label="Mode">
        <CommandButton id="view.map" text variant="ghost" />
        <CommandButton id="view.assets" text variant="ghost" />
      </nav>
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
      <span className="project-name truncate grow">{name}</span>
      <CommandButton id="help.commands" />
      <CommandButton id="view.lightTheme" />
      <CommandButton id="game.play" text />
      <CommandButton id="export.dialog" text="Export" variant="primary" />
    </header>
  );
}
