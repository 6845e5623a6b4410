import type { LucideIcon } from 'lucide-react';
import { createContext, useContext } from 'react';
import type { MenuName } from '@shared/ipc/menus';
import { formatShortcut } from '../ui/shortcuts';
import { reportError } from '../ui/toasts';
import type { Editor } from './editor';
import { bind, storedKeymap, useStoredKeys } from './keymap';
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
  /**
   * Such as `B`, `Shift+X`, `Mod+S` or `PageUp`. `Mod` is Ctrl, or Cmd on macOS. The first is shown.
   * The user can change them, so text names one through `keyName`.
   */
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

const commandsOf = new WeakMap<Editor, Commands>();

/** The window's commands, as they stand for one editor, or for none. */
export class Commands {
  private readonly byId: ReadonlyMap<string, AnyCommand>;

  /** `changing` gives those that come and go, such as the recent projects. */
  constructor(
    private readonly editor: Editor | undefined,
    private readonly fixed: readonly AnyCommand[],
    private readonly changing: () => readonly AnyCommand[] = () => [],
  ) {
    this.byId = new Map(fixed.map((command) => [command.id, command]));
    if (editor) commandsOf.set(editor, this);
  }

  /** With the keys that the user has chosen, as `find` gives them too. */
  all(): AnyCommand[] {
    return bind([...this.fixed, ...this.changing()], storedKeymap());
  }

  /** Those that can have a key, with the keys that they come with. One that comes and goes must list some, or none. */
  bindable(): AnyCommand[] {
    return [...this.fixed, ...this.changing().filter(({ shortcuts }) => shortcuts)];
  }

  find(id: string): AnyCommand | undefined {
    const declared = (id: string): AnyCommand | undefined =>
      this.byId.get(id) ?? this.changing().find((command) => command.id === id);
    const command = declared(id);
    const keymap = storedKeymap();
    const changed = [...keymap.keys()].flatMap((id) => declared(id) ?? []);
    return command && bind([command, ...changed], keymap)[0];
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

/** Renders again when a shortcut is changed. */
export function useCommands(): Commands {
  useStoredKeys();
  return useContext(CommandsContext);
}

/** For a sentence: the key that runs a command, or its label in quotes if it has no key. */
export function keyName(editor: Editor, id: string): string {
  const { shortcuts, label = id } = commandsOf.get(editor)?.find(id) ?? {};
  return shortcuts?.[0] ? formatShortcut(shortcuts[0]) : `“${label}”`;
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
