import {
  Circle,
  ClipboardCopy,
  Crosshair,
  Maximize2,
  MapPin,
  Package,
  Pause,
  Play,
  Repeat,
  RotateCcw,
  SlidersHorizontal,
  Snail,
  StepForward,
  Undo2,
  X,
} from 'lucide-react';
import { centreOf } from '@shared/sim/cells';
import { invoke } from '../app/ipc';
import { useView } from '../app/view';
import type { Command } from '../commands/command';
import { choosePack } from '../exporting/openPack';
import { usePainter } from '../painter/state';
import { notify } from '../ui/toasts';
import { currentSession } from './current';
import { restartPreview } from './driver';
import { focusGame } from './focus';
import { usePreview, type OverlayName } from './state';

type Entry = Omit<Command, 'scope' | 'menu'> & Partial<Pick<Command, 'scope'>>;

const state = usePreview.getState;
const isReady = (): boolean => state().phase === 'ready';
const hasTape = (): boolean => state().tape === 'replaying' || state().tape === 'stored';

function section(section: number, entries: readonly Entry[], submenu?: string): Command[] {
  return entries.map((entry) => ({
    scope: 'project',
    menu: { name: 'Game', section, submenu },
    ...entry,
  }));
}

function toggle(key: 'paused' | 'slow' | 'follow' | 'tuning'): Pick<Command, 'checked' | 'run'> {
  return { checked: () => state()[key], run: () => usePreview.setState({ [key]: !state()[key] }) };
}

function overlay(name: OverlayName, label: string): Entry {
  const checked = (): boolean => state().overlays.includes(name);
  const run = (): void => {
    const others = state().overlays.filter((each) => each !== name);
    usePreview.setState({ overlays: checked() ? others : [...others, name] });
  };
  return { id: `game.overlay.${name}`, label, checked, run };
}

async function play(): Promise<void> {
  const session = currentSession();
  usePreview.setState({ paused: false });
  focusGame();
  if (session.game.simulation?.status === 'won') await session.restart();
}

function step(): void {
  usePreview.setState({ paused: true });
  currentSession().game.step();
}

/** Away from the map, as when chosen from a menu, the middle of the view stands in for the pointer. */
function playFromPointer(): Promise<void> {
  const { hover, camera, z } = usePainter.getState();
  focusGame();
  return restartPreview({ start: { ...centreOf(hover ?? camera), z } });
}

function maximize(): void {
  useView.setState(({ previewMaximized }) => ({ previewMaximized: !previewMaximized }));
  if (useView.getState().previewMaximized) focusGame();
}

function toggleHazards(): Promise<void> {
  const session = currentSession();
  usePreview.setState({ hazards: !state().hazards });
  return session.restart({ start: session.game.simulation?.options.start });
}

async function toggleRecording(): Promise<void> {
  const { recorder } = currentSession();
  if (state().tape === 'recording') return recorder.stop();
  focusGame();
  await recorder.start();
}

async function replay(): Promise<void> {
  await currentSession().recorder.seek(0);
  usePreview.setState({ paused: false });
}

async function copyRun(): Promise<void> {
  await invoke('app.copyText', currentSession().recorder.text);
  notify('Copied the run. Give it to "undercroft simulate" as --moves.', 'success');
}

async function playPack(): Promise<void> {
  const pack = await choosePack();
  if (!pack) return;
  currentSession().load(pack);
  await currentSession().restart();
  await play();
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
      enabled: () => state().phase !== 'noStart',
      run: () => currentSession().restart(),
    },
    {
      id: 'game.pause',
      label: 'Pause',
      icon: Pause,
      shortcuts: ['F7'],
      enabled: isReady,
      ...toggle('paused'),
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
      ...toggle('slow'),
    },
  ]),
  ...section(1, [
    {
      id: 'game.maximize',
      label: 'Maximise the Preview',
      icon: Maximize2,
      shortcuts: ['F4'],
      checked: () => useView.getState().previewMaximized,
      run: maximize,
    },
    {
      id: 'game.follow',
      label: 'Follow the Hero on the Map',
      icon: Crosshair,
      ...toggle('follow'),
    },
    { id: 'game.tune', label: 'Tune the Game', icon: SlidersHorizontal, ...toggle('tuning') },
    {
      id: 'game.hazards',
      label: 'Play with Hazards',
      checked: () => state().hazards,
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
      checked: () => state().tape === 'recording',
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
      run: () => currentSession().recorder.discard(),
    },
  ]),
  ...section(3, [
    { id: 'game.playPack', label: 'Play an Exported Pack…', icon: Package, run: playPack },
    {
      id: 'game.playProject',
      label: 'Play the Project Again',
      icon: Undo2,
      enabled: () => state().packName !== undefined,
      run: () => restartPreview(),
    },
  ]),
];
