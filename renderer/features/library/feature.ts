import { isSprite } from '@shared/assets/asset';
import { heroHasSword } from '@shared/edit/starterSword';
import { slicesOf } from '@shared/tagging/slices';
import {
  Combine,
  Copy,
  FlipHorizontal2,
  Pencil,
  Plus,
  Scissors,
  Search,
  Split,
  Sword,
  Tag,
  Trash2,
} from 'lucide-react';
import { flushSync } from 'react-dom';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { viewStore } from '../../editor/view';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { imported } from '../importing/state';
import {
  deleteSelection,
  duplicateSelection,
  joinSelection,
  mirrorSelection,
  renameSelection,
  splitSelection,
} from './actions';
import { focusSearch, selectAllListed } from './browser/listing';
import { giveSword } from './clips/actions';
import { findableAssets } from './findables';
import { tellOfFormerHero } from './formerHero';
import { starterSoundsCommand } from './media/starterSounds';
import {
  idsOf,
  libraryStore,
  select,
  selectedAssets,
  selectedOfAnyKind,
  showSheet,
} from './selection/state';
import { pickSlices } from './sheet/state';
import { TABS } from './tabs';
import { learnCommand } from './tiles/learn';
import { askForTag } from './vocabulary/NewTagDialog';
import { askForType } from './vocabulary/prompts';

const AssetInspector = onDemand(async () => (await import('./AssetInspector')).AssetInspector);
const AssetsView = onDemand(async () => (await import('./AssetsView')).AssetsView);

function selectAll(editor: Editor): void {
  const { sheet } = libraryStore.get(editor);
  if (sheet === undefined) selectAllListed(editor);
  else pickSlices(editor, slicesOf(editor.world.assets.values(), sheet));
}

function hasSelection(editor: Editor): boolean {
  const { assets } = editor.world;
  return libraryStore.get(editor).selection.some((id) => assets.has(id));
}

function inSection(section: number, commands: Omit<Command, 'scope'>[]): Command[] {
  return commands.map((each) => ({ scope: 'assets', menu: { name: 'Assets', section }, ...each }));
}

const selecting = inSection(20, [
  {
    id: 'assets.search',
    label: 'Search Assets',
    icon: Search,
    shortcuts: ['Mod+F'],
    run(editor) {
      flushSync(() => showSheet(editor, undefined));
      focusSearch();
    },
  },
  {
    id: 'assets.selectAll',
    label: 'Select All Assets',
    shortcuts: ['Mod+A'],
    run: selectAll,
  },
  {
    id: 'assets.selectNone',
    label: 'Select No Assets',
    shortcuts: ['Mod+Shift+A', 'Escape'],
    enabled: hasSelection,
    run: (editor) => select(editor, []),
  },
  {
    id: 'assets.showSheet',
    label: 'Show on Its Sheet',
    icon: Scissors,
    enabled: (editor) => selectedAssets(editor).length > 0,
    run: (editor) => showSheet(editor, selectedAssets(editor)[0]!.frames[0]!.file),
  },
]);

const editing = inSection(21, [
  {
    id: 'assets.rename',
    label: 'Rename Assets…',
    icon: Pencil,
    shortcuts: ['F2'],
    enabled: hasSelection,
    run: renameSelection,
  },
  {
    id: 'assets.duplicate',
    label: 'Duplicate Assets',
    icon: Copy,
    shortcuts: ['Mod+D'],
    enabled: hasSelection,
    run: duplicateSelection,
  },
  {
    id: 'assets.mirror',
    label: 'Mirror to the Opposite Side',
    icon: FlipHorizontal2,
    shortcuts: ['X'],
    run: mirrorSelection,
  },
  {
    id: 'assets.join',
    label: 'Join into One Animation',
    icon: Combine,
    shortcuts: ['J'],
    enabled: (editor) => selectedAssets(editor).length > 1,
    run: joinSelection,
  },
  {
    id: 'assets.split',
    label: 'Split into Frames',
    icon: Split,
    shortcuts: ['Shift+J'],
    enabled: (editor) => selectedAssets(editor).some(({ frames }) => frames.length > 1),
    run: splitSelection,
  },
  {
    id: 'assets.delete',
    label: 'Delete Assets…',
    icon: Trash2,
    shortcuts: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: deleteSelection,
  },
]);

const declaring = inSection(22, [
  { id: 'assets.newType', label: 'New Type…', icon: Plus, run: askForType },
  { id: 'assets.newTag', label: 'New Tag…', icon: Tag, run: askForTag },
]);

const swordCommand: Command = {
  id: 'assets.addSword',
  label: 'Give the Hero a Rigged Sword',
  scope: 'project',
  icon: Sword,
  menu: { name: 'Assets', section: 80 },
  enabled: (editor) => !heroHasSword(editor.world),
  run: giveSword,
};

const tabs = TABS.map(({ value, label, icon }, index): Command => ({
  id: `assets.tab.${value}`,
  label,
  scope: 'project',
  icon,
  shortcuts: [`Alt+${index + 1}`],
  menu: { name: 'Assets', section: 23, submenu: 'Workbench' },
  run: (editor) => {
    if (!selectedOfAnyKind(editor).every(isSprite)) select(editor, idsOf(selectedAssets(editor)));
    libraryStore.set(editor, { tab: value });
    viewStore.set(editor, { mode: 'assets' });
  },
}));

export const libraryFeature: Feature = {
  commands: [
    ...selecting,
    ...editing,
    ...declaring,
    swordCommand,
    learnCommand,
    starterSoundsCommand,
    ...tabs,
  ],
  findables: findableAssets,
  panels: [
    { slot: 'assets', name: 'The asset library', Content: AssetsView },
    { slot: 'assetInspector', name: 'The inspector', Content: AssetInspector },
  ],
  attach(editor) {
    tellOfFormerHero(editor);
    imported(editor).subscribe((ids) => {
      void import('./showImported').then(({ showImported }) => showImported(editor, ids));
    });
  },
};
