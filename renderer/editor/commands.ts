import type { LucideIcon } from 'lucide-react';
import { createContext, useContext } from 'react';
import type { MenuName } from '@shared/ipc/app';
import { reportError } from '../ui/toasts';
import type { Editor } from './editor';
import type { EditorStore } from './store';
import { viewStore, type Mode } from './view';

interface CommandOn<Scope, Target> {
  readonly id: string;
  readonly label: string;
  /** What it would act on now. It follows the label in the menu and the tooltip. */
  readonly detail?: (editor: Target) => string | undefined;
  readonly scope: Scope;
  readonly icon?: LucideIcon;
  /** Takes the icon's place on a button while it is checked. */
  readonly checkedIcon?: LucideIcon;
  /** Such as `B`, `Shift+X`, `Mod+S` or `PageUp`. `Mod` is Ctrl, or Cmd on macOS. The first is shown. */
  readonly shortcuts?: readonly string[];
  /** Sections are drawn from the lowest up, with a line between them. */
  readonly menu?: { readonly name: MenuName; readonly section: number; readonly submenu?: string };
  /** An open dialog turns off all other commands. */
  readonly worksInDialogs?: boolean;
  /** These two are asked again whenever any state changes. */
  readonly enabled?: (editor: Target) => boolean;
  readonly checked?: (editor: Target) => boolean;
  /** What it throws is shown to the user. */
  readonly run: (editor: Target) => unknown;
}

/** Declared once; the menus, the buttons, the keyboard and the command palette all read it. */
export type Command = CommandOn<'project' | Mode, Editor>;
/** One that needs no open project. */
export type AppCommand = CommandOn<'app', void>;
export type AnyCommand = Command | AppCommand;

/** The window's commands, as they stand for one editor, or for none. */
export class Commands {
  private readonly byId: ReadonlyMap<string, AnyCommand>;

  /** `changing` gives those that come and go, such as the recent projects. */
  constructor(
    private readonly editor: Editor | undefined,
    fixed: readonly AnyCommand[],
    private readonly changing: () => readonly AnyCommand[] = () => [],
  ) {
    this.byId = new Map(fixed.map((command) => [command.id, command]));
  }

  all(): AnyCommand[] {
    return [...this.byId.values(), ...this.changing()];
  }

  find(id: string): AnyCommand | undefined {
    return this.byId.get(id) ?? this.changing().find((command) => command.id === id);
  }

  isEnabled(command: AnyCommand): boolean {
    const { editor } = this;
    if (command.scope === 'app') return command.enabled?.() ?? true;
    if (!editor || !['project', viewStore.get(editor).mode].includes(command.scope)) return false;
    return command.enabled?.(editor) ?? true;
  }

  /** The label, with the command's detail. */
  titleOf(command: AnyCommand): string {
    const detail =
      command.scope === 'app' ? command.detail?.() : this.editor && command.detail?.(this.editor);
    return detail ? `${command.label} ${detail}` : command.label;
  }

  /** Undefined for a command that is no toggle. */
  isChecked(command: AnyCommand): boolean | undefined {
    if (command.scope === 'app') return command.checked?.();
    return command.checked && this.editor !== undefined && command.checked(this.editor);
  }

  readonly run = (id: string): void => {
    const command = this.find(id);
    if (!command || !this.isEnabled(command)) return;
    const act = (): unknown =>
      command.scope === 'app' ? command.run() : command.run(this.editor!);
    new Promise((resolve) => resolve(act())).catch(reportError);
  };
}

export const CommandsContext = createContext(new Commands(undefined, []));

export function useCommands(): Commands {
  return useContext(CommandsContext);
}

/** The `checked` and `run` of a command that switches one flag of a store. */
export function toggling<K extends string, S extends Record<K, boolean>>(
  store: EditorStore<S>,
  key: K,
): Pick<Command, 'checked' | 'run'> {
  return {
    checked: (editor) => store.get(editor)[key],
    run: (editor) => store.set(editor, (state) => ({ [key]: !state[key] }) as Partial<S>),
  };
}
