import type { LucideIcon } from 'lucide-react';
import type { MenuName } from '@shared/ipc/app';

/** Where a command applies. All but `app` need an open project. */
export type Scope = 'app' | 'project' | 'map' | 'assets';

/** Declared once; the menus, the buttons, the keyboard and the command palette all read it. */
export interface Command {
  readonly id: string;
  readonly label: string;
  readonly scope: Scope;
  readonly icon?: LucideIcon;
  /** Such as `B`, `Shift+X`, `Mod+S` or `PageUp`. `Mod` is Ctrl, or Cmd on macOS. The first is shown. */
  readonly shortcuts?: readonly string[];
  /** Sections are drawn from the lowest up, with a line between them. */
  readonly menu?: { readonly name: MenuName; readonly section: number; readonly submenu?: string };
  /** These two are asked again after each edit, and after `refreshCommands()`. */
  enabled?(): boolean;
  checked?(): boolean;
  /** What it throws is shown to the user. */
  run(): unknown;
}
