import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { visibleBounds, type Image } from '@shared/image/image';
import { guessGrid } from '@shared/importers/art/guessGrid';
import { pixelMaskOf } from '@shared/importers/art/pixelMask';
import { cliJson, CORPUS, hasCorpus, tempDir } from '../../testing/files';

/** By pngjs, so that our decoder does not vouch for itself. Colour under alpha 0 is cleared. */
function readPng(path: string): Image {
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(0, at, at + 4);
  return { width, height, data: new Uint8Array(data) };
}

function summary({ width, height, data }: Image): object {
  return { width, height, sha256: createHash('sha256').update(data).digest('hex') };
}

/** Imports, exports and extracts. Returns the folder of the extracted frames. */
function roundTrip(...paths: string[]): string {
  const [project, pack, out] = ['project', 'game.pack', 'out'].map((name) =>
    join(tempDir(), name),
  ) as [string, string, string];
  cliJson('new', project);
  cliJson('import', project, ...paths, '--type', 'probe');
  cliJson('export', project, '-o', pack);
  cliJson('inspect', pack, '--extract', out);
  return join(out, 'probe');
}

describe.skipIf(!hasCorpus)('the corpus, through import, export and inspect', () => {
  it.each(['bmp', 'png'])('gives the reference pixels of every %s file', (kind) => {
    const folder = join(CORPUS, kind);
    const out = roundTrip(folder);
    const references = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => file.endsWith(`.${kind}`));
    expect(readdirSync(out)).toHaveLength(files.length);
    for (const file of files) {
      const { width, height, sha256 } = references[file];
      expect(summary(readPng(join(out, `${parse(file).name}.png`))), file).toEqual({
        width,
        height,
        sha256,
      });
    }
  });

  it('gives the reference pixels of every Aseprite file', () => {
    const folder = join(CORPUS, 'aseprite');
    const files = readdirSync(folder);
    const out = roundTrip(
      ...files.filter((file) => file.endsWith('.aseprite')).map((file) => join(folder, file)),
    );
    const tagged = [
      'layers_and_tags_T1',
      'layers_and_tags_T1.2',
      'layers_and_tags_T3.2',
      'layers_and_tags_T2',
    ];
    const references = files.filter((file) => file.endsWith('.png'));
    expect(references).toHaveLength(11);
    for (const file of references) {
      const [, name, frame = '1'] = /^(.*?)(?:_0(\d))?\.png$/.exec(file)!;
      const extracted =
        name === 'layers_and_tags'
          ? tagged[Number(frame) - 1]
          : frame === '1'
            ? name
            : `${name}.${frame}`;
      expect(summary(readPng(join(out, `${extracted}.png`))), file).toEqual(
        summary(readPng(join(folder, file))),
      );
    }
    for (const name of ['groups2', 'slice_advanced.4', 'slices-moving.4']) {
      expect(existsSync(join(out, `${name}.png`)), name).toBe(true);
    }
  });

  it('reads the sheets, and not their images again', () => {
    const out = roundTrip(join(CORPUS, 'aseprite/sheets'));
    const frame = (name: string): Image => readPng(join(out, `${name}.png`));
    const names = readdirSync(out).filter((file) => !/\.\d\.png$/.test(file));
    expect(names.sort()).toEqual([
      'boonga-2.png',
      'boonga.png',
      'chopper.png',
      'goldmine_10_5.png',
      'star.png',
    ]);
    // boonga is there as an Aseprite file and as the sheet that Aseprite made of it.
    expect(summary(frame('boonga-2.2'))).toEqual(summary(frame('boonga.2')));
    expect(frame('chopper.4')).toMatchObject({ width: 48, height: 48 });
    // Stored rotated and listed as 30×27 at (1, 3), with a clear border of one pixel.
    expect(visibleBounds(frame('star.4'))).toEqual({ x: 2, y: 4, width: 28, height: 25 });
  });

  it.each([
    ['ninja-adventure/characters/1.png', 0],
    ['ninja-adventure/monsters/5.png', 0],
    ['tiny-dungeon/Tilemap/tilemap.png', 1],
    ['tiny-dungeon/Tilemap/tilemap_packed.png', 0],
  ])('guesses the grid of %s', (file, spacing) => {
    const image = readPng(join(CORPUS, 'art', file));
    expect(guessGrid(image, pixelMaskOf([image]), 24)).toEqual({
      width: 16,
      height: 16,
      margin: 0,
      spacing,
    });
  });
});
