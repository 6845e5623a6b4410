import { keyName } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { chooseEntityKind } from '../../editor/map/state';
import { showMode } from '../../editor/view';
import { notify } from '../../ui/toasts';
import { reveal, selectedAssets } from '../library/selection/state';
import { showPainter } from '../overview/hooks';
import { hasHeroStart, ownArt, type StepName } from './progress';

export interface Step {
  readonly name: StepName;
  readonly label: string;
  /** Shown while it is the next step. */
  readonly hint: string;
  /** `run` runs a command. */
  start(editor: Editor, run: (id: string) => void): void;
}

const putToUse: Step['start'] = (editor, run) => {
  const art = new Set(ownArt(editor));
  const [first] = art;
  if (!first) return run('import.files');
  showMode(editor, 'assets');
  if (selectedAssets(editor).some((asset) => art.has(asset))) return run('assets.useAs');
  reveal(editor, [first.id]);
  notify(`Select the pictures of one thing, and press ${keyName(editor, 'assets.useAs')}.`);
};

const place: Step['start'] = (editor, run) => {
  showPainter(editor);
  if (hasHeroStart(editor.world)) chooseEntityKind(editor, 'exit');
  else run('tool.hero');
};

export const STEPS: readonly Step[] = [
  {
    name: 'import',
    label: 'Bring in your art',
    hint: 'Choose an image or a sheet, or go on with the starter art.',
    start: (_, run) => run('import.files'),
  },
  {
    name: 'use',
    label: 'Put it to use',
    hint: 'Make it the hero, a monster, a floor or a wall.',
    start: putToUse,
  },
  {
    name: 'paint',
    label: 'Paint a floor',
    hint: 'Take the Room tool, and drag on the map.',
    start(editor, run) {
      showPainter(editor);
      run('tool.room');
    },
  },
  {
    name: 'place',
    label: 'Place the hero and an exit',
    hint: 'Click here and then on the map, once for each.',
    start: place,
  },
  {
    name: 'play',
    label: 'Try your game',
    hint: 'Walk with the arrow keys. Esc gives the keys back.',
    start: (editor, run) => (hasHeroStart(editor.world) ? run('game.play') : place(editor, run)),
  },
  {
    name: 'export',
    label: 'Export your game',
    hint: 'The zip plays in any browser, and on itch.io.',
    start: (_, run) => run('export.zip'),
  },
];
