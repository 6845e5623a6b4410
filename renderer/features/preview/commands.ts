import type { Scene } from '@shared/world/source';
import {
  Circle,
  ClipboardCopy,
  Crosshair,
  MapPin,
  Maximize2,
  Package,
  Pause,
  Play,
  Repeat,
  RotateCcw,
  Rows2,
  SlidersHorizontal,
  Snail,
  StepForward,
  Undo2,
  Volume2,
  VolumeX,
  X,
} from 'lucide-react';
import { toggling, type Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { viewStore } from '../../editor/view';
import { invoke } from '../../platform/ipc';
import { notify } from '../../ui/toasts';
import { focusGame } from './focus';
import { playFromPointer } from './playHere';
import { gameRunner } from './runner';
import { previewStore, type OverlayName } from './state';

type Entry = Omit<Command, 'scope' | 'menu'> & Partial<Pick<Command, 'scope'>>;

const state = previewStore.get;
const isReady = (editor: Editor): boolean => state(editor).phase === 'ready';
const hasTape = (editor: Editor): boolean =>
  state(editor).tape === 'replaying' || state(editor).tape === 'stored';

/** Asks for a pack and opens it. Undefined if the user backs out. */
async function choosePack(): Promise<(Scene & { name: string }) | undefined> {
  const chosen = await invoke('export.choosePack');
  if (!chosen) return undefined;
  const { openPack } = await import('@shared/pack/pack');
  const { bufferSource } = await import('@shared/pack/byteSource');
  const { world, sprites, sounds } = await openPack(bufferSource(chosen.bytes, chosen.name));
  return { world, sprites, sounds, name: chosen.name };
}

function section(section: number, entries: readonly Entry[], submenu?: string): Command[] {
  return entries.map((entry) => ({
    scope: 'project',
    menu: { name: 'Game', section, submenu },
    ...entry,
  }));
}

function overlay(name: OverlayName, label: string): Entry {
  const checked = (editor: Editor): boolean => state(editor).overlays.includes(name);
  const run = (editor: Editor): void => {
    const others = state(editor).overlays.filter((each) => each !== name);
    previewStore.set(editor, { overlays: checked(editor) ? others : [...others, name] });
  };
  return { id: `game.overlay.${name}`, label, checked, run };
}

async function play(editor: Editor): Promise<void> {
  const runner = gameRunner(editor);
  previewStore.set(editor, { paused: false });
  focusGame(editor);
  if (runner.game.simulation?.status === 'won') await runner.restart();
}

function step(editor: Editor): void {
  previewStore.set(editor, { paused: true });
  gameRunner(editor).game.step();
}

function maximize(editor: Editor): void {
  viewStore.set(editor, ({ previewMaximized }) => ({ previewMaximized: !previewMaximized }));
  if (viewStore.get(editor).previewMaximized) focusGame(editor);
}

function toggleHazards(editor: Editor): Promise<void> {
  const runner = gameRunner(editor);
  previewStore.set(editor, { hazards: !state(editor).hazards });
  const { start, saved } = runner.game.simulation?.options ?? {};
  return runner.restart({ start, saved });
}

async function toggleRecording(editor: Editor): Promise<void> {
  const { recorder } = gameRunner(editor);
  if (state(editor).tape === 'recording') return recorder.stop();
  focusGame(editor);
  await recorder.start();
}

async function replay(editor: Editor): Promise<void> {
  await gameRunner(editor).recorder.seek(0);
  previewStore.set(editor, { paused: false });
}

async function copyRun(editor: Editor): Promise<void> {
  const { recorder } = gameRunner(editor);
  await invoke('app.copyText', recorder.text);

  notify('Copied the run. Give it to "undercroft simulate" as --moves.', 'success');
}

async function playPack(editor: Editor): Promise<void> {
  const pack = await choosePack();
  if (!pack) return;
  gameRunner(editor).load(pack);
  await gameRunner(editor).restart();
  await play(editor);
}

export const previewCommands: readonly Command[] = [
  ...section(0, [
    { id: 'game.play', label: 'Play', icon: Play, shortcuts: ['F6'], enabled: isReady, run: play },
    {
      id: 'game.playHere',
      label: 'Play from the Pointer’s Cell',
      icon: MapPin,
      shortcuts: ['F9'],
      scope: 'map',
      run: playFromPointer,
    },
    {
      id: 'game.restart',
      label: 'Restart',
      icon: RotateCcw,
      shortcuts: ['Shift+F6'],
      enabled: (editor) => state(editor).phase !== 'noStart',
      run: (editor) => gameRunner(editor).restart(),
    },
    {
      id: 'game.pause',
      label: 'Pause',
      icon: Pause,
      shortcuts: ['F7'],
      enabled: isReady,
      ...toggling(previewStore, 'paused'),
    },
    {
      id: 'game.step',
      label: 'Step One Tick',
      icon: StepForward,
      shortcuts: ['F8'],
      enabled: isReady,
      run: step,
    },
    {
      id: 'game.slow',
      label: 'Slow Motion',
      icon: Snail,
      shortcuts: ['Shift+F8'],
      enabled: isReady,
      ...toggling(previewStore, 'slow'),
    },
    {
      id: 'game.mute',
      label: 'Mute',
      icon: Volume2,
      checkedIcon: VolumeX,
      ...toggling(previewStore, 'muted'),
    },
  ]),
  ...section(1, [
    {
      id: 'game.maximize',
      label: 'Maximise the Preview',
      icon: Maximize2,
      shortcuts: ['F4'],
      checked: (editor) => viewStore.get(editor).previewMaximized,
      run: maximize,
    },
    {
      id: 'game.large',
      label: 'Large Preview Above the Map',
      icon: Rows2,
      shortcuts: ['Shift+F4'],
      scope: 'map',
      ...toggling(viewStore, 'previewLarge'),
    },
    {
      id: 'game.follow',
      label: 'Follow the Hero on the Map',
      icon: Crosshair,
      ...toggling(previewStore, 'follow'),
    },
    {
      id: 'game.tune',
      label: 'Tune the Game',
      icon: SlidersHorizontal,
      ...toggling(previewStore, 'tuning'),
    },
    { id: 'game.variables', label: 'Watch Variables', ...toggling(previewStore, 'watching') },
    {
      id: 'game.hazards',
      label: 'Play with Hazards',
      checked: (editor) => state(editor).hazards,
      run: toggleHazards,
    },
  ]),
  ...section(
    1,
    [
      overlay('colliders', 'Show Colliders'),
      overlay('velocity', 'Show Velocity and Angle'),
      overlay('sight', 'Show Sight Ranges'),
      overlay('parts', 'Show Matched Assets'),
    ],
    'Overlays',
  ),
  ...section(2, [
    {
      id: 'game.record',
      label: 'Record a Run',
      icon: Circle,
      shortcuts: ['Shift+F9'],
      enabled: isReady,
      checked: (editor) => state(editor).tape === 'recording',
      run: toggleRecording,
    },
    { id: 'game.replay', label: 'Replay the Run', icon: Repeat, enabled: hasTape, run: replay },
    {
      id: 'game.copyRun',
      label: 'Copy the Run',
      icon: ClipboardCopy,
      enabled: hasTape,
      run: copyRun,
    },
    {
      id: 'game.discardRun',
      label: 'Discard the Run',
      icon: X,
      enabled: hasTape,
      run: (editor) => gameRunner(editor).recorder.discard(),
    },
  ]),
  ...section(3, [
    { id: 'game.playPack', label: 'Play an Exported Pack…', icon: Package, run: playPack },
    {
      id: 'game.playProject',
      label: 'Play the Project Again',
      icon: Undo2,
      enabled: (editor) => state(editor).packName !== undefined,
      run: (editor) => gameRunner(editor).playProject(),
    },
  ]),
];
