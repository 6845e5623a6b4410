import { create } from 'zustand';
import { useView } from '../app/view';
import { useDocumentStore } from '../document/store';
import { reportError } from '../ui/toasts';
import type { Command, Scope } from './command';

const groups = new Map<string, readonly Command[]>();

/** Counts the moments at which a command may have become enabled or checked. */
export const useCommandRevision = create<number>(() => 0);

/** Subscribe this to any store that a command's `enabled` or `checked` reads. */
export function refreshCommands(): void {
  useCommandRevision.setState((revision) => revision + 1, true);
}

/** Replaces a named group of commands, such as the recent projects. */
export function setDynamicCommands(group: string, commands: readonly Command[]): void {
  groups.set(group, commands);
  refreshCommands();
}

export function allCommands(): Command[] {
  return [...groups.values()].flat();
}

export function findCommand(id: string): Command | undefined {
  for (const commands of groups.values()) {
    const command = commands.find((each) => each.id === id);
    if (command) return command;
  }
  return undefined;
}

function inScope(scope: Scope): boolean {
  if (scope === 'app') return true;
  if (!useDocumentStore.getState().document) return false;
  return scope === 'project' || scope === useView.getState().mode;
}

export function isEnabled(command: Command): boolean {
  return inScope(command.scope) && (command.enabled?.() ?? true);
}

/** Undefined for a command that is no toggle. */
export function isChecked(command: Command): boolean | undefined {
  if (!command.checked) return undefined;
  return (command.scope === 'app' || inScope('project')) && command.checked();
}

export function runCommand(id: string): void {
  const command = findCommand(id);
  if (!command || !isEnabled(command)) return;
  new Promise((resolve) => resolve(command.run())).catch(reportError).finally(refreshCommands);
  refreshCommands();
}
