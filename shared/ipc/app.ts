import * as z from 'zod/mini';
import type { Progress } from '../progress';
import { channel } from './channel';
import { MENUS } from './menus';

const textAction = z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
export type TextAction = z.infer<typeof textAction>;

const menuEntry = z.object({
  id: z.string(),
  label: z.string(),
  menu: z.enum(MENUS),
  submenu: z.optional(z.string()),
  section: z.number(),
  shortcut: z.optional(z.string()),
  enabled: z.boolean(),
  checked: z.optional(z.boolean()),
  /** What the item does to the focused text, in place of its command. */
  role: z.optional(textAction),
});
export type MenuEntry = z.infer<typeof menuEntry>;

export interface AppInfo {
  readonly version: string;
  readonly electron: string;
}

export const appChannels = {
  'app.info': channel(z.void()).returns<AppInfo>(),
  'app.setMenu': channel(z.array(menuEntry)).returns(),
  'app.setTheme': channel(z.enum(['dark', 'light'])).returns(),
  'app.editText': channel(textAction).returns(),
  'app.copyText': channel(z.string()).returns(),
  /** Takes a path under docs/, which may end in an anchor. */
  'app.openManual': channel(z.string()).returns(),
  /** Asks the window to close, which may prompt about unsaved work. */
  'app.quit': channel(z.void()).returns(),
  'app.cancelJob': channel(z.number()).returns(),
};

export interface JobState {
  readonly id: number;
  readonly label: string;
  readonly progress?: Progress;
  readonly finished: boolean;
}

export interface AppEvents {
  /** A menu item was chosen. */
  'app.command': string;
  'app.job': JobState;
  /** Something went wrong in the main process, outside any call. */
  'app.error': string;
}
