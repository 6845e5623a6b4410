import { InputError } from '@shared/errors';
import { canonicalFiles } from '@shared/formats/project/write';
import { randomInt, seededRandom } from '@shared/math/random';
import { truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { entity, importLdtk, ldtk, level, tile } from '../../testing/ldtk';
import { mutateText } from '../../testing/mutate';
import { SHEET, writeFiles } from '../../testing/tiled';
import { projectOf } from '../../testing/world';
import { FULL, imported } from '../../testing/importLdtk';
import { newTarget } from '../../testing/importTiled';
import { stageImport } from './stage';

describe('bad files', () => {
  const plain = ldtk([level('A', '01', { tiles: [tile(0, 0, 0)] })]);

  test.each([
    [plain.slice(0, 500), /is not valid JSON/],
    [plain.replace('1.5.3', '0.6.2'), /save it with LDtk 0.8 or later/],
    [ldtk([]), /has no levels/],
    [
      plain.replace('[0,1]', '[0]'),
      /level "A": layer "Ground": "intGridCsv" has 1 value, and should have 2×1/,
    ],
    [plain.replace('"px":[0,0]', '"px":[0]'), /layer "Art": "px" should be two numbers/],
    [plain.replace('sheet.png', 'gone.png'), /"gone.png", which is missing/],
    [plain.replace('"__tilesetDefUid":9', '"__tilesetDefUid":8'), /tileset 8 is not defined/],
    [
      ldtk([level('A', '0', { layerInstances: null, externalRelPath: 'A.ldtkl' })]),
      /"A.ldtkl", which is missing/,
    ],
    [ldtk([level('A', '0', { layerInstances: null })]), /"layerInstances" is missing/],
    [
      ldtk([level('A', '0', { entities: [entity('e', 7, [0, 0])] })]),
      /its definition, 7, is missing/,
    ],
    [
      ldtk([level('A', '0', { pxWid: 2 ** 24, pxHei: 2 ** 24 })]),
      /over the limit of 67108864 cells/,
    ],
  ])('an error names the file and the cause, and changes nothing (%#)', (text, cause) => {
    const target = newTarget();
    const before = canonicalFiles(target.project);
    expect(() => imported(text, {}, target)).toThrow(new RegExp(`game\\.ldtk.*${cause.source}`));
    expect([canonicalFiles(target.project), target.newFiles.size]).toEqual([before, 0]);
  });

  test('a tileset that nothing uses may be missing', () => {
    expect(
      imported(ldtk([level('A', '0')]).replace('sheet.png', 'gone.png')).leftOut.join(),
    ).toContain('gone.png');
  });

  test('a file that is too large is refused unread', async () => {
    const path = writeFiles({ 'game.ldtk': plain });
    truncateSync(path, 2 ** 28);
    const { problems } = await stageImport([path], { ...newTarget(), choices: {} });
    expect(problems).toMatchObject([{ message: expect.stringContaining('limit of 128 MB') }]);
  });

  const VALUES = [
    'null',
    '-1',
    '0',
    '0.5',
    '3',
    '1e308',
    '33554432',
    '""',
    '"__proto__"',
    '[]',
    '[null]',
    '{}',
    'true',
  ];
  const leaves = [...FULL.matchAll(/(?<=[:,[])(-?[\d.]+|"[^"]*"|true|null)(?=[,}\]])/g)];

  test('a mutated project gives an input error, or one that can be saved', () => {
    const random = seededRandom(1);
    const [path, dir] = [writeFiles({ 'game.ldtk': FULL, 'sheet.png': SHEET }), tempDir()];
    const rounds = 300;
    let refused = 0;
    for (let round = 0; round < rounds; round++) {
      const { index, 0: leaf } = leaves[randomInt(random, 0, leaves.length - 1)];
      const swapped =
        FULL.slice(0, index) +
        VALUES[randomInt(random, 0, VALUES.length - 1)] +
        FULL.slice(index + leaf.length);
      writeFileSync(path, round % 4 ? swapped : mutateText(Buffer.from(FULL), random));
      const target = { dir, project: projectOf(), newFiles: new Map() };
      try {
        importLdtk(target, path);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refused++;
      }
      expect(() => canonicalFiles(target.project), swapped).not.toThrow();
    }
    expect(refused).toBeGreaterThan(rounds / 6);
    expect(refused).toBeLessThan(rounds);
  });
});
