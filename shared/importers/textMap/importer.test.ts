import { expect, test } from 'vitest';
import { mutateText } from '../../../testing/mutate';
import { contentOf } from '../../../testing/storage';
import { entity, projectOf } from '../../../testing/world';
import type { Project } from '../../document/project';
import { transact } from '../../document/transaction';
import { InputError } from '../../errors';
import { seededRandom } from '../../math/random';
import { forEachCell } from '../../world/chunk';
import { TERRAIN } from '../../world/floor';
import { decodeText } from '../../formats/text';
import { addTextMap, parseTextMap } from './importer';

const MAP = '####\n#@<#\n\n  #\nfloor 1\n\n  >.\nfloor -2\n';

function read(text: string, project = projectOf(), floor?: number): Project {
  transact(project, (tx) => addTextMap(tx, parseTextMap(text, 'map.txt'), floor));
  return project;
}

function rowsOf(project: Project) {
  return project.floors.map(({ z }) => {
    const rows: string[] = [];
    forEachCell(project.grid(z, TERRAIN), (x, y, terrain) => {
      rows[y] = (rows[y] ?? '').padEnd(x) + ' .#<>'[terrain];
    });
    return [z, Array.from(rows, (row) => row ?? '')];
  });
}

test('reads floors, terrain and the hero start', () => {
  const project = read(MAP);
  expect(rowsOf(project)).toEqual([
    [-2, []],
    [0, ['####', '#.<#', '', '  #']],
    [1, ['', '  >.']],
  ]);
  expect([...project.entities.values()]).toMatchObject([
    { kind: 'hero_start', x: 1.5, y: 1.5, z: 0 },
  ]);
});

test('reads rows that span chunks, onto the floor that is asked for', () => {
  const row = '#.'.repeat(20) + ' '.repeat(40) + '<';
  expect(rowsOf(read(row, projectOf(), 3))).toEqual([[3, [row]]]);
});

test('replaces the floors that it names and no others, and moves the hero start', () => {
  const project = projectOf([['@.'], ['######']], [entity('crate', 1, 0, 1), entity('key', 1, 0)]);
  const { id } = project.floor(1)!;
  read('\nfloor 1\n.@', project);
  expect(rowsOf(project)).toEqual([
    [0, ['..']],
    [1, ['..']],
  ]);
  expect(project.floor(1)!.id).toBe(id);
  const places = [...project.entities.values()].map(({ kind, z }) => `${kind} ${z}`);
  expect(places.sort()).toEqual(['hero_start 1', 'key 0']);
});

test.each([
  ['trailing spaces and tabs', MAP.replaceAll('\n', ' \t\n')],
  ['no-break spaces', MAP.replaceAll(' ', '\u00a0')],
  ['other headings', MAP.replace('floor 1', '  FLOOR  +1').replace('floor -2', 'Floor −2')],
])('reads a map with %s', (_, text) => expect(rowsOf(read(text))).toEqual(rowsOf(read(MAP))));

test.each([
  ['##\n#x', 'map.txt:2: unknown symbol "x" in column 2'],
  ['#\t#', 'map.txt:1: the tab in column 2'],
  ['@\n\n@', 'map.txt:3: a second hero start; the first is on line 1'],
  ['#\nfloor 0\n#', 'map.txt:2: floor 0 appears twice'],
  ['floor 1.5', 'map.txt:1: write "floor N"'],
  ['floor 10001', 'map.txt:1: write "floor N"'],
  ['#\n<<<<<<< HEAD\n#\n=======\n.\n>>>>>>> b', 'map.txt:2: has a merge conflict marker'],
  [' \n\n', 'map.txt: holds no map'],
])('refuses %j and changes nothing', (text, message) => {
  const project = read(MAP);
  const before = contentOf(project);
  expect(() => read(text, project)).toThrow(message);
  expect(contentOf(project)).toEqual(before);
});

test('refuses a small file that would take more cells than the limit', () => {
  expect(() => read(`#${'\n'.repeat(16)}`.repeat(600_000))).toThrow('more than 134217728 cells');
});

test('a mutated map gives a map or an error that names the file', () => {
  const random = seededRandom(1);
  for (let run = 0; run < 1000; run++) {
    try {
      read(decodeText(mutateText(Buffer.from(MAP), random), 'map.txt'));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error).toHaveProperty('file', 'map.txt');
    }
  }
});
