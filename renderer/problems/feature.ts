import { Bot, CircleAlert, Footprints, MapPin, Route } from 'lucide-react';
import type { Feature } from '../app/feature';
import { useView } from '../app/view';
import type { Command } from '../commands/command';
import { refreshCommands } from '../commands/registry';
import { withEachDocument } from '../document/store';
import { addMapOverlay, overlaysChanged, type MapOverlay } from '../painter/overlays';
import { notify } from '../ui/toasts';
import { playSolution, showProblems, stepThroughProblems } from './actions';
import { drawMarkers, drawRoute } from './marks';
import { drawReach } from './reachOverlay';
import { problemsIn, useCheck } from './state';
import { watchProject } from './watcher';

const MAP_MENU = { name: 'Map', section: 80 } as const;
const GAME_MENU = { name: 'Game', section: 10 } as const;

function toggle(key: 'showMarkers' | 'showReach'): Pick<Command, 'checked' | 'run'> {
  const checked = (): boolean => useCheck.getState()[key];
  return { checked, run: () => useCheck.setState({ [key]: !checked() }) };
}

function isPanelShown(): boolean {
  const { problemsOpen, mode, previewMaximized } = useView.getState();
  return problemsOpen && mode === 'map' && !previewMaximized;
}

function stepCommand(id: string, label: string, shortcut: string, step: number): Command {
  return {
    id,
    label,
    scope: 'project',
    shortcuts: [shortcut],
    menu: MAP_MENU,
    enabled: () => problemsIn(useCheck.getState()).length > 0,
    run: () => {
      showProblems();
      stepThroughProblems(step);
    },
  };
}

const commands: readonly Command[] = [
  {
    id: 'problems.show',
    label: 'Problems',
    scope: 'project',
    icon: CircleAlert,
    shortcuts: ['Mod+Shift+M'],
    menu: MAP_MENU,
    checked: isPanelShown,
    run: () => (isPanelShown() ? useView.setState({ problemsOpen: false }) : showProblems()),
  },
  stepCommand('problems.next', 'Next Problem', 'F3', 1),
  stepCommand('problems.previous', 'Previous Problem', 'Shift+F3', -1),
  {
    id: 'problems.markers',
    label: 'Mark Problems on the Map',
    scope: 'map',
    icon: MapPin,
    menu: MAP_MENU,
    ...toggle('showMarkers'),
  },
  {
    id: 'problems.reach',
    label: 'Show What Can Be Reached',
    scope: 'map',
    icon: Footprints,
    shortcuts: ['Mod+Shift+H'],
    menu: MAP_MENU,
    ...toggle('showReach'),
  },
  {
    id: 'solution.show',
    label: 'Show Solution',
    scope: 'map',
    icon: Route,
    shortcuts: ['Mod+Shift+U'],
    menu: GAME_MENU,
    checked: () => useCheck.getState().showSolution,
    run: () =>
      useCheck.setState(({ showSolution }) => ({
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
    run: playSolution,
  },
];

const overlay: MapOverlay = (context, view) => {
  const { analysis, solution, current, showReach, showMarkers, showSolution } = useCheck.getState();
  if (!analysis) return;
  if (showReach) drawReach(context, view, analysis);
  if (showSolution && solution?.route) drawRoute(context, view, solution.route);
  if (showMarkers) drawMarkers(context, view, analysis.problems, current);
};

function start(): void {
  withEachDocument(({ world }) => watchProject(world));
  addMapOverlay(overlay);
  useCheck.subscribe(({ solution }, before) => {
    refreshCommands();
    overlaysChanged.emit();
    if (solution && !solution.route && !before.solution) notify(solution.reason, 'warning');
  });
}

export const problemsFeature: Feature = { commands, start };
