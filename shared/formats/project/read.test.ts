import { describe, expect, test } from 'vitest';
import { everyFeature } from '../../../testing/everyFeature';
import { mutateText } from '../../../testing/mutate';
import { CONFLICT, contentOf } from '../../../testing/storage';
import { InputError } from '../../errors';
import { seededRandom } from '../../math/random';
import { memorySource, readProject } from './read';
import { canonicalFiles } from './write';

const CLEAN = contentOf(everyFeature());
const HALL = 'floors/hall00000001.floor';
const RUG = 'assets/rug000000001.json';

function readWith(changes: Record<string, string | Uint8Array>) {
  const files = Object.entries({ ...CLEAN, ...changes });
  return readProject(memorySource(new Map(files.map(([file, data]) => [file, Buffer.from(data)]))));
}

test.each<[string, (text: string) => string | Uint8Array]>([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['a byte order mark and a blank line', (text) => `\ufeff\n${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['trailing spaces and blank lines', (text) => text.replaceAll('\n', ' \t\n\n')],
  ['no last line break', (text) => text.trimEnd()],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('files saved with %s read as the clean ones', (_, resave) => {
  const resaved = Object.entries(CLEAN).map(([file, text]) => [file, resave(text)]);
  const { project, damaged } = readWith(Object.fromEntries(resaved));
  expect(damaged).toEqual([]);
  expect(contentOf(project)).toEqual(CLEAN);
});

describe('a damaged file is named with its cause, and the rest loads', () => {
  test.each<[string, string | RegExp, string, string]>([
    [HALL, 'terrain\n', `terrain\n${CONFLICT}`, ':8: has a merge conflict marker'],
    [HALL, 'end\n', '', ': is cut short'],
    [HALL, /^[^]*$/, '', ': is empty'],
    [HALL, 'floor 2', 'floor 3', ':1: is in format version 3'],
    [HALL, '#..>#', '#.?>#', ':8: unknown terrain symbol "?"'],
    [HALL, '#..>#', '#..>', ':8: a chunk must have 256 cells'],
    [HALL, /^0 0 _.*\n/m, '$&$&', ':9: this chunk appears twice'],
    [HALL, /^0 0 _/m, '16777217 0 _', ':8: the chunk is beyond the limit'],

    [HALL, /key (.{4}) .*\n/, '$&key $1 "other"\n', ':5: the key'],
    [HALL, '.*18,', '.*99999999999,', ':10: a chunk must have 256 cells'],
    [HALL, '^7', '^8', ':12: a flip or a repeat is malformed'],
    [HALL, 'ground000001', 'terrain', ':11: id: the id is reserved'],
    [HALL, '"opacity": 0.5', '"opacity": 0,5', ':13: is not valid JSON'],
    [HALL, 'theme\n', `theme\n${'x'.repeat(2 ** 20 + 1)}\n`, ':10: the line is longer'],
    [RUG, '{\n', `{\n${CONFLICT}`, ':2: has a merge conflict marker'],
    [RUG, '"name"', '"nmae": 1, "name"', ': Unrecognized key: "nmae"'],
    [RUG, '"facing": 90', '"facing": [90]', ': tags.facing: wrong type'],
    [RUG, 'art/rug', '../rug', ': frames.0.file: the path leads outside'],
    [RUG, '"height": 16,', '"height": 99999,', ': frames.0.height: Too big'],
    [RUG, '"tile"', '['.repeat(100_000) + ']'.repeat(100_000), ': type: expected string'],
    ['stamps/nook00000001.json', '"width": 2', '"width": 3', ': each list of cells must'],
  ])('%# %s', (file, find, replacement, message) => {
    const { project, damaged } = readWith({ [file]: CLEAN[file].replace(find, replacement) });
    expect(damaged.map((each) => each.message)).toEqual([expect.stringContaining(file + message)]);
    expect(contentOf(project)).toEqual({ ...CLEAN, [file]: undefined });
  });
});

test('a floor of more cells than the limit is refused before any are read', () => {
  const text = CLEAN[HALL].replace('theme\n', `theme\n${'0 0 ?\n'.repeat(2 ** 19 + 1)}`);
  expect(readWith({ [HALL]: text }).damaged[0].reason).toBe(
    'has a layer of more than 134217728 cells',
  );
});

test('a copy made by a file manager is reported, not loaded', () => {
  const { damaged } = readWith({ 'assets/rug copy.json': CLEAN[RUG], 'assets/notes.txt': 'hello' });
  expect(damaged).toMatchObject([{ file: 'assets/rug copy.json' }]);
});

test('after a merge, assets with one name are told apart, and so are floors with one number', () => {
  const { project, damaged, renumbered } = readWith({
    'assets/zzz.json': CLEAN[RUG].replace('ковёр', 'КОВЁР'),
    'floors/zzz.floor': CLEAN[HALL],
  });
  expect(project.assets.get('zzz')!.name).toBe('КОВЁР red-2');
  expect([damaged, project.floors.at(-1)!.id]).toEqual([[], 'zzz']);
  expect([...renumbered!]).toEqual([
    ['floors/zzz.floor', expect.stringContaining(`is now floor ${project.floors.at(-1)!.z}`)],
  ]);
});

test('a project from a newer version is refused before anything else in it is judged', () => {
  expect(() => readWith({ 'undercroft.json': '{ "version": 3, "worlds": [] }' })).toThrow(
    'undercroft.json: is in format version 3, from a newer Undercroft',
  );
});

test('a mutated file is damaged, or gives a project that saves and loads again', () => {
  const random = seededRandom(1);
  for (const [file, text] of Object.entries(CLEAN)) {
    for (let run = 0; run < (file.endsWith('.floor') ? 400 : 60); run++) {
      let read;
      try {
        read = readWith({ [file]: mutateText(Buffer.from(text), random) });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(file).toBe('undercroft.json');
        continue;
      }
      for (const { reason } of read.damaged)
        expect(reason).not.toMatch(/^Cannot |is not a function|out of bounds|outside the bounds/);
      if (read.damaged.length === 0)
        expect(readProject(memorySource(canonicalFiles(read.project))).damaged).toEqual([]);
    }
  }
});
