import type { Project } from '@shared/document/project';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { editorOn } from '../../../testing/editor';
import { asset, entity, projectOf } from '../../../testing/world';
import { exportStore } from '../exporting/runExport';
import { previewStore, readoutStore } from '../preview/state';
import { checklistStore, doneStore, followProgress, showChecklist } from './progress';

const WALKING = { x: 0, y: 0, floor: 0, map: '', facing: 0, speed: 2, parts: {} };
const stored = new Map<string, string>();

beforeEach(() => {
  stored.clear();
  vi.useFakeTimers();
  vi.stubGlobal('document', { activeElement: { matches: () => true } });
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
});
afterEach(() => vi.useRealTimers());

function open(project: Project, isNew = false) {
  const { editor } = editorOn(project);
  Object.assign(editor.setup, { isNew });
  followProgress(editor);
  const done = () => (vi.runAllTimers(), doneStore.get(editor).done.join(' '));
  return { editor, done, shown: checklistStore.get(editor).shown };
}

test('it shows for a blank or a new project, and goes on showing, but not for another', () => {
  const built = projectOf([['@.']]);
  for (const [project, isNew, shown] of [
    [projectOf(), false, true],
    [built, true, true],
    [built, false, false],
  ] as const) {
    stored.clear();
    expect([open(project, isNew).shown, open(built).shown]).toEqual([shown, shown]);
  }
});

test('each step is ticked by what is true, and a finished list does not come back', () => {
  const project = projectOf([['@.']], [asset('template', 'floor')]);
  const { editor, done } = open(project, true);
  expect(done()).toBe('paint');
  const own = asset('own', 'unsorted');
  editor.edit('Import', (tx) => tx.put('assets', own));
  expect(done()).toBe('import paint');
  editor.edit('Use', (tx) => tx.put('assets', { ...own, type: 'wall' }));
  editor.edit('Exit', (tx) => tx.put('entities', entity('exit', 1, 0)));
  expect(done()).toBe('import use paint place');
  editor.history.undo();
  expect(done()).toBe('import use paint');
  editor.history.redo();

  previewStore.set(editor, { testRoom: 'showing' });
  readoutStore.set(editor, { hero: WALKING });
  expect(done()).not.toContain('play');
  previewStore.set(editor, { testRoom: undefined });
  readoutStore.set(editor, { hero: WALKING });
  expect(open(project)).toMatchObject({ shown: true });
  exportStore.set(editor, { hasExported: true });
  expect(done()).toBe('import use paint place play export');
  expect(open(project).shown).toBe(false);
});

test('once dismissed, it shows for no project until it is asked for', () => {
  showChecklist(open(projectOf()).editor, false);
  const { editor, shown } = open(projectOf(), true);
  expect(shown).toBe(false);
  showChecklist(editor, true);
  expect(open(projectOf()).shown).toBe(true);
});
