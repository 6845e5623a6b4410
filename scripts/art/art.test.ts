import { matchParts, partsOf } from '@shared/assets/characters';
import { drawFrame } from '@shared/assets/cutFrame';
import { neighbourTags, terrainQuery } from '@shared/assets/neighbours';
import type { Project } from '@shared/document/project';
import { terrainTies } from '@shared/draw/terrainArt';
import { canonicalFiles } from '@shared/formats/project/write';
import type { Image } from '@shared/image/image';
import { placementsNear } from '@shared/tagging/layoutGuess';
import { NEIGHBOURHOODS } from '@shared/tagging/sides';
import { BASE_TERRAINS, STARTER_TERRAINS } from '@shared/world/terrain';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { decodeImages } from '../../electron/images/decode';
import { loadProject } from '../../electron/storage/load';
import { asset } from '../../testing/world';
import { FACINGS } from './drawing';
import { drawIcon } from './icon';
import { TILE, times } from './pixels';
import { drawSampleArt, replaceAssets } from './sample';
import { drawStarter } from './starter';
import { drawSword } from './sword';
import { drawTutorialSheet } from './tutorial';

const ASSETS = fileURLToPath(new URL('../../assets', import.meta.url));
const REDRAW = 'run: npx tsx scripts/art/build.ts';
const { project: sample } = await loadProject(`${ASSETS}/sample`);
const sampleArt = drawSampleArt();
replaceAssets(sample, sampleArt.project);
const drawn = { sample: { ...sampleArt, project: sample }, starter: drawStarter() };

function records(project: Project): Record<string, string> {
  const files = [...canonicalFiles(project)];
  return Object.fromEntries(files.map(([file, bytes]) => [file, Buffer.from(bytes).toString()]));
}

async function expectPixels(file: string, image: Image): Promise<void> {
  const [{ width, data }] = decodeImages(await readFile(`${ASSETS}/${file}`), file) as [Image];
  expect([width, Buffer.compare(data, image.data)], `${file}; ${REDRAW}`).toEqual([image.width, 0]);
}

describe.each(Object.entries(drawn))('assets/%s', (name, { project, images, sounds }) => {
  it('holds what the script draws', async () => {
    const loaded = await loadProject(`${ASSETS}/${name}`);
    expect(loaded.damaged).toEqual([]);
    expect(records(loaded.project), REDRAW).toEqual(records(project));
    for (const [file, image] of images) await expectPixels(`${name}/${file}`, image);
    for (const [file, bytes] of sounds)
      expect(Buffer.compare(await readFile(`${ASSETS}/${name}/${file}`), bytes), REDRAW).toBe(0);
  });

  it('has art for every type', () => {
    expect(
      project.settings.types.filter(
        (type) => !project.library.all.some((asset) => asset.type === type),
      ),
    ).toEqual([]);
  });

  it('answers all 256 neighbourhoods exactly, in each theme', () => {
    for (const theme of name === 'sample' ? ['crypt', 'cave'] : [undefined]) {
      for (let mask = 0; mask < 256; mask++) {
        const sides = neighbourTags(mask);
        const { north, west, north_west } = sides;
        for (const [type, tags] of Object.entries({
          wall: sides,
          floor: { north, west, north_west },
        })) {
          const ties = project.library.ties(terrainQuery(type, mask, theme));
          expect(ties).not.toHaveLength(0);
          for (const asset of ties) expect(asset.tags).toEqual({ theme, ...tags });
        }
      }
    }
  });

  it('dresses the hero in a red cape', () => {
    const parts = partsOf(project.settings.characters, 'hero');
    for (const { facing } of FACINGS.filter(({ facing }) => facing % 90 === 0)) {
      const [, , cape] = matchParts(project.library, parts, { facing, state: 'walk' });
      expect(cape?.asset?.tags).toMatchObject({ facing, color: 'red' });
    }
  });
});

it('gives a new project the starter terrains, with art for each neighbourhood or facing', () => {
  const { project } = drawn.starter;
  expect(project.settings.terrains).toEqual([...BASE_TERRAINS, ...STARTER_TERRAINS]);
  for (const row of STARTER_TERRAINS.filter(({ type }) => type)) {
    for (const mask of NEIGHBOURHOODS) {
      const wanted = row.facing === undefined ? neighbourTags(mask) : { facing: row.facing };
      for (const { tags } of terrainTies(project.library, row, mask, 'cave'))
        expect(tags).toEqual(wanted);
    }
  }
});

it('holds the rigged sword that the script draws', async () => {
  const { project, images } = drawSword();
  expect(records((await loadProject(`${ASSETS}/sword`)).project), REDRAW).toEqual(records(project));
  for (const [file, image] of images) await expectPixels(`sword/${file}`, image);
});

it('marks and names all starter art as such', () => {
  for (const { starter, name } of drawn.starter.project.assets.values()) {
    expect([starter, name]).toEqual([true, expect.stringMatching(/^starter_/)]);
  }
});

it("holds the tutorial's sheet that the script draws", async () => {
  await expectPixels('tutorial/tiles.png', drawTutorialSheet());
});

it.each([
  [3, '3x3'],
  [5, '3x3-inner-right'],
])("has %i columns of the tutorial's walls read as %s, not as a room", (columns, layout) => {
  const sheet = drawTutorialSheet();
  const tiles = times(3 * columns, (at) => {
    const tile = asset(`wall_${at}`, 'tile');
    const [x, y] = [(4 + (at % columns)) * TILE, Math.floor(at / columns) * TILE];
    const rect = { x, y, width: TILE, height: TILE };
    return { ...tile, frames: [{ ...tile.frames[0]!, file: 'tiles.png', rect }] };
  }).slice(0, 2 * columns + 3);
  const [best] = placementsNear(tiles, [], ({ frames }) => drawFrame(() => [sheet], frames[0]!));
  expect(best?.template.id).toBe(layout);
});

it('holds the icon that the script draws', async () => {
  await expectPixels('icons/icon.png', drawIcon(512));
  await expectPixels('icons/logo.png', drawIcon(64));
});

it('gives the sample every part of the hero in 8 facings', () => {
  const parts = partsOf(sample.settings.characters, 'hero').slice(1);
  for (const { name, facing } of FACINGS) {
    for (const state of ['idle', 'walk']) {
      const names = matchParts(sample.library, parts, { facing, state }).map((p) => p.asset?.name);
      expect(names).toEqual([
        `torso_${state}_${name}`,
        `cape_red_${state}_${name}`,
        `head_${name}`,
        'sword',
      ]);
    }
  }
});
