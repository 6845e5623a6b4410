import { BookOpen, GraduationCap, ImageDown } from 'lucide-react';
import { assetKind } from '@shared/assets/asset';
import { own } from '@shared/collections';
import type { Editor } from '../../editor/editor';
import { painterStore } from '../../editor/map/state';
import { viewStore } from '../../editor/view';
import { invoke } from '../../platform/ipc';
import * as manual from '../../platform/manualPages';
import { notify } from '../../ui/toasts';
import type { Feature } from '../feature';
import { libraryStore, selectedOfAnyKind } from '../library/selection/state';

/** The manual also opens with no project, so its command is not handed the editor. */
let openEditor: Editor | undefined;

function dialogPage(): string | undefined {
  return [...document.querySelectorAll<HTMLElement>('.dialog[data-page]')].at(-1)?.dataset.page;
}

function assetsPage(editor: Editor): string {
  const [asset] = selectedOfAnyKind(editor);
  const kind = asset ? assetKind(asset) : 'sprite';
  return manual.ASSETS_PAGES[kind === 'sprite' ? libraryStore.get(editor).tab : kind];
}

/** The page of the innermost panel that holds an element and has one. */
function panelPage(element: Element | null): string | undefined {
  if (!element) return undefined;
  const openTab = element.querySelector(':scope > [role=tablist] > [aria-selected=true]');
  const name =
    openTab?.textContent ?? (element.matches('section, [role=region]') && element.ariaLabel);
  return own(manual.PANEL_PAGES, name || '') ?? panelPage(element.parentElement);
}

function workspacePage(editor: Editor): string | undefined {
  if (viewStore.get(editor).mode === 'assets') return assetsPage(editor);
  const { toolId, entityKind } = painterStore.get(editor);
  const kindPage = toolId === 'entity' ? own(manual.KIND_PAGES, entityKind) : undefined;
  return kindPage ?? panelPage(document.activeElement) ?? own(manual.TOOL_PAGES, toolId);
}

function currentPage(): string {
  return dialogPage() ?? (openEditor && workspacePage(openEditor)) ?? manual.CONTENTS_PAGE;
}

export const helpFeature: Feature = {
  commands: [
    {
      id: 'help.manual',
      label: 'Manual',
      scope: 'app',
      icon: BookOpen,
      shortcuts: ['F1'],
      menu: { name: 'Help', section: -1 },
      worksInDialogs: true,
      run: () => invoke('app.openManual', currentPage()),
    },
    {
      id: 'help.tutorial',
      label: 'Tutorial',
      scope: 'app',
      icon: GraduationCap,
      menu: { name: 'Help', section: -1 },
      worksInDialogs: true,
      run: () => invoke('app.openManual', manual.TUTORIAL_PAGE),
    },
    {
      id: 'help.tutorialSheet',
      label: 'Save the Tutorial’s Sprite Sheet…',
      scope: 'app',
      icon: ImageDown,
      menu: { name: 'Help', section: -1 },
      async run() {
        const path = await invoke('import.saveTutorialSheet');
        if (path) notify(`Saved ${path}.`, 'success');
      },
    },
  ],
  attach(editor) {
    openEditor = editor;
    editor.signal.addEventListener('abort', () => (openEditor = undefined));
  },
};
