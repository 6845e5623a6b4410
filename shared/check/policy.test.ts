import { describe, expect, test } from 'vitest';
import { entity, projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { mergeProjects } from '../merge/merge';
import { finish } from '../proof/steps';
import { dismiss, dismissalId, dropDismissals, setLevel } from './policy';
import type { Problem } from './problem';
import { analyze, Checker } from './problems';

const check = (project: Project, files = {}) => finish(analyze(project, files));
const codesOf = (problems: readonly Problem[]) => problems.map(({ code }) => code);
const walledOff = () => projectOf([['@.#..#.'], ['..']], [entity('exit', 3, 0)]);

function dismissAll(project: Project, problems: readonly Problem[]): void {
  transact(project, (tx) => {
    for (const problem of problems)
      dismiss(tx, { id: dismissalId(project, problem), reason: 'A teleporter' });
  });
}

describe('a dismissal', () => {
  test('takes one problem out of the list until it is dropped', () => {
    const project = walledOff();
    const { problems } = check(project);
    const area = problems.find(({ code }) => code === 'area-unreachable')!;
    dismissAll(project, [area]);
    expect(check(project).dismissed).toEqual([{ ...area, reason: 'A teleporter' }]);
    expect(check(project).problems).toEqual(problems.filter((each) => each !== area));
    transact(project, (tx) => dropDismissals(tx, [dismissalId(project, area)]));
    expect(check(project).problems).toEqual(problems);
    expect(project.settings.dismissed).toBeUndefined();
  });

  test('outlives new floor numbers and a new name for the map', () => {
    const project = walledOff();
    dismissAll(project, check(project).problems);
    transact(project, (tx) => {
      for (const floor of project.floors.toReversed())
        tx.put('floors', { ...floor, z: floor.z + 5 });
      tx.put('maps', { ...project.map, name: 'Crypt' });
    });
    const { problems, dismissed } = check(project);
    expect(problems).toEqual([]);
    expect(dismissed.map(({ map, floor }) => `${map} ${floor}`)).toEqual(
      [5, 6, 5, 5].map((z) => `Crypt ${z}`),
    );
  });

  test("is of one field, not of all of an entity's", () => {
    const project = projectOf([['@.']], [entity('prop', 1, 0, 0, { solid: false, a: 1, b: 2 })]);
    dismissAll(project, check(project).problems.slice(0, 1));
    expect(check(project).problems.map(({ field }) => field)).toEqual(['b']);
  });

  test('does not have the game proved again', () => {
    const [project, checker] = [walledOff(), new Checker()];
    project.changed.subscribe((patch) => checker.forget(project, patch));
    const before = finish(checker.analyze(project));
    dismissAll(project, before.problems);
    const after = finish(checker.analyze(project));
    expect(after.problems).toEqual([]);
    expect(after.game).toBe(before.game);
  });

  test('merges with those of another branch', () => {
    const base = walledOff();
    const [mine, theirs] = [base.clone(), base.clone()];
    const { problems } = check(base);
    dismissAll(mine, problems.slice(0, 2));
    dismissAll(theirs, problems.slice(1));
    const { project, conflicts } = mergeProjects({ base, mine, theirs });
    expect([conflicts, check(project).problems]).toEqual([[], []]);
  });
});

test('a check can be lowered to a warning, which lists after the errors, or turned off', () => {
  const project = projectOf([['@.<#.']], [entity('exit', 4, 0)]);
  transact(project, (tx) => setLevel(tx, 'unpaired-stair', 'warning'));
  expect(check(project).problems.map(({ code, severity }) => `${severity} ${code}`)).toEqual([
    'error exit-unreachable',
    'warning unpaired-stair',
    'warning area-unreachable',
  ]);
  transact(project, (tx) => setLevel(tx, 'exit-unreachable', 'off'));
  expect(codesOf(check(project).problems)).toEqual(['unpaired-stair', 'area-unreachable']);
});

test('nothing silences a damaged file', () => {
  const project = projectOf([['@.']]);
  const files = { damaged: [{ file: 'floors/a.txt', message: 'It is cut short.' }] };
  const { problems } = check(project, files);
  dismissAll(project, problems);
  transact(project, (tx) => setLevel(tx, 'damaged-file', 'off'));
  expect(check(project, files).problems).toEqual(problems);
  expect(codesOf(problems)).toEqual(['damaged-file']);
});
