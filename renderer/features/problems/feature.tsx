import {
  Bot,
  CircleAlert,
  Footprints,
  ListChecks,
  MapPin,
  Network,
  Play,
  Route,
  ShieldCheck,
  type LucideIcon,
} from 'lucide-react';
import { toggling, type Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { mapOverlays, type OverlayView } from '../../editor/map/overlays';
import { viewStore } from '../../editor/view';
import { showDialog } from '../../ui/dialogs';
import { notify } from '../../ui/toasts';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { showProblems, stepThroughProblems } from './actions';
import { playSolution, playTrap } from './bot';
import { MAP_COLORS } from './colors';
import { drawMarkers, drawRing, drawRoute, drawStory } from './marks';
import { drawReach } from './reachOverlay';
import { checkStore, isTabShown, problemKey, problemsIn, type Tab } from './state';
import { ProblemsSummary, VerdictBadge } from './Status';
import { watcher } from './watcher';

const ChecksDialog = onDemand(async () => (await import('./ChecksDialog')).ChecksDialog);
const ProblemsPanel = onDemand(async () => (await import('./ProblemsPanel')).ProblemsPanel);

const MAP_MENU = { name: 'Map', section: 80 } as const;
const GAME_MENU = { name: 'Game', section: 10 } as const;

function tabCommand(id: string, tab: Tab, icon: LucideIcon, shortcuts?: string[]): Command {
  return {
    id,
    label: tab,
    scope: 'project',
    icon,
    shortcuts,
    menu: MAP_MENU,
    checked: (editor) => isTabShown(editor, tab),
    run: (editor) =>
      isTabShown(editor, tab)
        ? viewStore.set(editor, { problemsOpen: false })
        : showProblems(editor, tab),
  };
}

function stepCommand(id: string, label: string, shortcut: string, step: number): Command {
  return {
    id,
    label,
    scope: 'project',
    shortcuts: [shortcut],
    menu: MAP_MENU,
    enabled: (editor) => problemsIn(checkStore.get(editor)).length > 0,
    run: (editor) => {
      showProblems(editor);
      stepThroughProblems(editor, step);
    },
  };
}

const commands: readonly Command[] = [
  tabCommand('problems.show', 'Problems', CircleAlert, ['Mod+Shift+M']),
  tabCommand('proof.show', 'Proof', ShieldCheck),
  tabCommand('progression.show', 'Progression', Network),
  {
    id: 'problems.checks',
    label: 'Checks…',
    scope: 'project',
    icon: ListChecks,
    menu: MAP_MENU,
    run: () => showDialog(<ChecksDialog />),
  },
  stepCommand('problems.next', 'Next Problem', 'F3', 1),
  stepCommand('problems.previous', 'Previous Problem', 'Shift+F3', -1),
  {
    id: 'problems.markers',
    label: 'Mark Problems on the Map',
    scope: 'map',
    icon: MapPin,
    menu: MAP_MENU,
    ...toggling(checkStore, 'showMarkers'),
  },
  {
    id: 'problems.reach',
    label: 'Show What Can Be Reached',
    scope: 'map',
    icon: Footprints,
    shortcuts: ['Mod+Shift+H'],
    menu: MAP_MENU,
    ...toggling(checkStore, 'showReach'),
  },
  {
    id: 'solution.show',
    label: 'Show Solution',
    scope: 'map',
    icon: Route,
    shortcuts: ['Mod+Shift+U'],
    menu: GAME_MENU,
    checked: (editor) => checkStore.get(editor).showSolution,
    run: (editor) =>
      checkStore.set(editor, ({ showSolution }) => ({
        showSolution: !showSolution,
        solution: undefined,
      })),
  },
  {
    id: 'solution.play',
    label: 'Let the Bot Play the Solution',
    scope: 'project',
    icon: Bot,
    menu: GAME_MENU,
    enabled: (editor) => !checkStore.get(editor).isRehearsing,
    run: playSolution,
  },
  {
    id: 'proof.playTrap',
    label: 'Let the Bot Play the Soft-Lock',
    scope: 'project',
    icon: Play,
    menu: GAME_MENU,
    enabled: (editor) => checkStore.get(editor).report?.story !== undefined,
    run: playTrap,
  },
];

function drawCheck(editor: Editor, context: CanvasRenderingContext2D, view: OverlayView): void {
  const { report, solution, current, pointed, showReach, showMarkers, showSolution } =
    checkStore.get(editor);
  if (!report) return;
  const { id, name } = editor.world.map;
  const story = isTabShown(editor, 'Proof') && report.story;
  if (showReach && report.mapId === id) drawReach(editor, context, view, report);
  if (showSolution && solution?.route) drawRoute(context, view, id, solution.route);
  if (pointed && (isTabShown(editor, 'Proof') || isTabShown(editor, 'Progression')))
    drawRing(context, view, id, pointed, MAP_COLORS.pointer);
  if (story) drawStory(context, view, id, story);
  if (!showMarkers) return;
  // A note is marked only once it is chosen.
  const chosen = [...report.notes, ...report.dismissed].filter(
    (each) => problemKey(each) === current,
  );
  const marked = [...report.problems, ...chosen].filter(
    ({ map, code }) => map === name && !(story && code === 'soft-lock'),
  );
  drawMarkers(context, view, marked, current);
}

export const problemsFeature: Feature = {
  commands,
  panels: [
    { slot: 'underMap', name: 'The problem list', Content: ProblemsPanel },
    { slot: 'status', name: 'The problem count', Content: ProblemsSummary },
    { slot: 'status', name: 'The verdict', Content: VerdictBadge },
  ],
  attach(editor) {
    const overlays = mapOverlays(editor);
    watcher(editor);
    overlays.all.add((context, view) => drawCheck(editor, context, view));
    viewStore.watch(editor, () => overlays.changed.emit());
    editor.world.changed.subscribe(() => {
      if (checkStore.get(editor).pointed) checkStore.set(editor, { pointed: undefined });
    });
    checkStore.watch(editor, ({ solution }, before) => {
      overlays.changed.emit();
      if (solution && !solution.route && !before.solution) notify(solution.reason, 'warning');
    });
  },
};
