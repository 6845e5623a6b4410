import type { TextAction } from '@shared/ipc/app';
import type { AnyCommand } from '../editor/commands';
import { invoke } from '../platform/ipc';
import { useDialogs } from '../ui/dialogs';
import { commitDraft } from '../ui/drafts';
import { holdsMod, shortcutsOf } from '../ui/shortcuts';
import { useOpenProject } from './openProject';

const TEXT_ACTIONS: Record<string, TextAction> = {
  'Mod+Z': 'undo',
  'Mod+Shift+Z': 'redo',
  'Mod+Y': 'redo',
  'Mod+X': 'cut',
  'Mod+C': 'copy',
  'Mod+V': 'paste',
  'Mod+A': 'selectAll',
};
const TEXT_INPUTS =
  'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])';
const STEERED_BY_KEYS = 'select, input[type=range], [role=separator], [role=slider]';
const STEERING_KEY = /^(Arrow|Page|Home|End)/;

const CONTROLS = 'button, select, input, [role=separator], [role=slider]';
const POPUPS = '[role=dialog], [role=menu]';

/** Whether the pointer put the focus where it is, and not the Tab key. */
let usesPointer = false;

function isPageKey({ key }: KeyboardEvent): boolean {
  return key.startsWith('Page');
}

function isPanelControl(target: Element): boolean {
  return (
    target.matches(CONTROLS) && !target.closest(POPUPS) && !target.matches(':open, [role=combobox]')
  );
}

/** Whether the focused element has its own use for a key. */
function isTaken(target: Element, event: KeyboardEvent): boolean {
  if (/^F\d/.test(event.key)) return false;
  if (isPageKey(event) && isPanelControl(target) && (usesPointer || target.matches(TEXT_INPUTS)))
    return false;
  if (holdsMod(event))
    return target.matches(TEXT_INPUTS) && /^(Arrow|Home|End|Backspace|Delete)/.test(event.key);
  if (target.matches(TEXT_INPUTS) || target.closest('[data-captures-keys], [role=menu]'))
    return true;
  if (target.matches(STEERED_BY_KEYS) && STEERING_KEY.test(event.key)) return true;
  return target.matches('button, select, input') && (event.key === 'Enter' || event.key === ' ');
}

/** A field with nothing typed in it leaves undo and redo to the document. */
export function textActionOf(target: Element, shortcut: string = ''): TextAction | undefined {
  const action = target.matches(TEXT_INPUTS) ? TEXT_ACTIONS[shortcut] : undefined;
  const isHistory = action === 'undo' || action === 'redo';
  return isHistory && target.matches('[data-commits]:not([data-draft])') ? undefined : action;
}

function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const target = event.target instanceof Element ? event.target : document.body;
  const pressed = shortcutsOf(event);
  const textAction = textActionOf(target, pressed[0]);
  if (textAction) {
    event.preventDefault();
    return void invoke('app.editText', textAction);
  }
  if (event.key === 'Escape' && target.matches(TEXT_INPUTS) && !target.closest('[role=dialog]')) {
    // After the field has dropped its draft, so that leaving it commits nothing.
    return void setTimeout(() => (target as HTMLElement).blur());
  }
  if (isTaken(target, event)) return;
  const { commands } = useOpenProject.getState();
  const usable = (shortcut: string): AnyCommand[] =>
    commands.all().filter((each) => each.shortcuts?.includes(shortcut) && commands.isEnabled(each));
  const [command] = pressed.flatMap(usable);
  if (!command || (useDialogs.getState().dialogs.length > 0 && !command.worksInDialogs)) return;
  event.preventDefault();
  commitDraft(target);
  commands.run(command.id);
}

/** A control that was clicked is done with: the floor keys pass it by, before it can act on them. */
function handleKeyFirst(event: KeyboardEvent): void {
  if (event.key === 'Tab') usesPointer = false;
  if (!usesPointer || !isPageKey(event) || !(event.target instanceof Element)) return;
  if (isPanelControl(event.target)) handleKey(event);
}

/** Once the pointer moves over the map, every key is the map's. Typing is never cut short. */
function giveKeysToMap({ target, buttons }: PointerEvent): void {
  const held = document.activeElement;
  if (buttons !== 0 || !held || !isPanelControl(held) || held.matches(TEXT_INPUTS)) return;
  const map = target instanceof Element && target.closest<HTMLElement>('.map-view');
  if (!map) return;
  map.focus({ preventScroll: true });
  map.dataset.clicked = 'on';
}

/** A component that handles a key itself calls `preventDefault`, and no command runs. */
export function listenForKeys(): void {
  window.addEventListener('keydown', handleKey);
  window.addEventListener('keydown', handleKeyFirst, { capture: true });
  window.addEventListener('pointerdown', () => (usesPointer = true), { capture: true });
  window.addEventListener('pointermove', giveKeysToMap);
}
