import { Menu } from 'electron';
import { menuTemplate, type MenuState } from './menuTemplate';

let state: MenuState = { entries: [], run: () => undefined, picking: false };

/** Builds the native menus afresh, with this much changed. */
export function updateMenu(change: Partial<MenuState> = {}): void {
  state = { ...state, ...change };
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(state, process.platform)));
}
