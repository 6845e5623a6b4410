import { Bot, CircleAlert, Footprints, MapPin, Route } from 'lucide-react';
import { toggling, type Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { mapOverlays } from '../../editor/map/overlays';
import { viewStore } from '../../editor/view';
import { notify } from '../../ui/toasts';
import type { Feature } from '../feature';
import { playSolution, showProblems, stepThroughProblems } from './actions';
import { drawMarkers, drawRoute } from './marks';
import { ProblemsPanel, ProblemsSummary } from './ProblemsPanel';
import { drawReach } from './reachOverlay';
import { checkStore, problemsIn } from './state';
import { watchProject } from './watcher';

const MAP_MENU = { name: 'Map', section: 80 } as const;
const GAME_MENU = { name: 'Game', section: 10 } as const;

function isPanelShown(editor: Editor): boolean {
  const { problemsOpen, mode, previewMaximized } = viewStore.get(editor);
  return problemsOpen && mode === 'map' && !previewMaximized;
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
  {
    id: 'problems.show',
    label: 'Problems',
    scope: 'project',
    icon: CircleAlert,
    shortcuts: ['Mod+Shift+M'],
    menu: MAP_MENU,
    checked: isPanelShown,
    run: (editor) =>
      isPanelShown(editor) ? viewStore.set(editor, { problemsOpen: false }) : showProblems(editor),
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
    run: playSolution,
  },
];

export const problemsFeature: Feature = {
  commands,
  panels: [
    { slot: 'underMap', name: 'The problem list', Content: ProblemsPanel },
    { slot: 'status', name: 'The problem count', Content: ProblemsSummary },
  ],
  attach(editor) {
    const overlays = mapOverlays(editor);
    watchProject(editor);
    overlays.all.add((context, view) => {
      const { analysis, solution, current, showReach, showMarkers, showSolution } =
        checkStore.get(editor);
      if (!analysis) return;
      const { id, name } = editor.world.map;
      if (showReach && analysis.mapId === id) drawReach(context, view, analysis);
      if (showSolution && solution?.route) drawRoute(context, view, id, solution.route);
      if (showMarkers)
        drawMarkers(
          context,
          view,
          analysis.problems.filter(({ map }) => map === name),
          current,
        );
    });
    checkStore.watch(editor, ({ solution }, before) => {
      overlays.changed.emit();
      if (solution && !solution.route && !before.solution) notify(solution.reason, 'warning');
    });
  },
};
