import { transact } from '@shared/document/transaction';
import { followFiles } from '@shared/importing/follow';
import type { ArtChanges } from '@shared/ipc/images';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { tempDir } from '../../testing/files';
import * as ase from '../../testing/images/aseprite';
import { asset, projectOf, solidImage } from '../../testing/world';
import { encodePng } from './png';
import { surveyArt } from './survey';
import { ArtTracker } from './tracker';

const png = (red: number, side = 16): Uint8Array =>
  encodePng(solidImage(side, side, [red, 0, 0, 255]));
const trackers: ArtTracker[] = [];
afterEach(() => trackers.splice(0).forEach((tracker) => tracker.close()));

function setUp() {
  const [dir, cache] = [tempDir(), join(tempDir(), 'prints.json')];
  const at = (file: string): string => join(dir, file);
  fs.mkdirSync(at('art'));
  fs.writeFileSync(at('art/a.png'), png(1));
  fs.writeFileSync(at('art/b.png'), png(2));
  const project = projectOf([], [asset('art/a', 'tile'), asset('art/b', 'tile')]);
  const reports: ArtChanges[] = [];
  const open = (): Promise<ArtChanges> => {
    trackers.push(new ArtTracker({ dir, project }, cache, (changes) => reports.push(changes)));
    return trackers.at(-1)!.scanned;
  };
  const told = (changes: Partial<ArtChanges>): Promise<void> =>
    expect
      .poll(() => reports.at(-1), { timeout: 20_000 })
      .toMatchObject(changes)
      .then(() => void reports.splice(0));
  return { dir, cache, at, project, reports, open, told };
}

describe('with the project open', () => {
  it('tells of a save in place, by rename, and by deleting first', async () => {
    const { at, open, told } = setUp();
    expect(await open()).toEqual({
      changed: [],
      moves: [],
      retimings: [],
      missing: [],
      ruined: [],
    });
    fs.writeFileSync(at('art/a.png'), png(3));
    await told({ changed: ['art/a.png'] });
    fs.writeFileSync(at('art/b.tmp'), png(4));
    fs.renameSync(at('art/b.tmp'), at('art/b.png'));
    await told({ changed: ['art/b.png'] });
    fs.renameSync(at('art/a.png'), at('art/backup.png'));
    fs.writeFileSync(at('art/a.png'), png(5));
    await told({ changed: ['art/a.png'], moves: [], missing: [] });
  });

  it('lists a deleted file until it returns, even in a folder made anew', async () => {
    const { dir, project, at, open, told } = setUp();
    await open();
    fs.rmSync(at('art'), { recursive: true });
    await told({ missing: ['art/a.png', 'art/b.png'] });
    fs.mkdirSync(at('art'));
    fs.writeFileSync(at('art/a.png'), png(9));
    await told({ changed: ['art/a.png'], missing: ['art/b.png'] });
    expect((await surveyArt(dir, project)).missingFiles).toEqual(new Set(['art/b.png']));
    fs.writeFileSync(at('art/b.png'), png(8));
    await told({ changed: ['art/b.png'], missing: [] });
  });

  it('lists a ruined file until it is mended, on disk or by an edit', async () => {
    const { at, project, open, told } = setUp();
    const [first] = project.assets.values();
    const cutAt = (x: number): void => {
      const frames = [{ ...first.frames[0], rect: { x, y: 0, width: 8, height: 8 } }];
      transact(project, (tx) => tx.put('assets', { ...first, frames }));
    };
    cutAt(8);
    fs.writeFileSync(at('art/b.png'), '');
    expect((await open()).ruined).toEqual([['art/b.png', expect.stringContaining('is empty')]]);
    fs.writeFileSync(at('art/b.png'), png(2));
    await told({ ruined: [] });
    fs.writeFileSync(at('art/a.png'), png(1, 12));
    await told({ ruined: [['art/a.png', expect.stringContaining('12×12')]] });
    cutAt(0);
    await told({ ruined: [] });
  });

  it('follows the file of an asset that an undo brings back', async () => {
    const { at, project, open, told } = setUp();
    const [first] = project.assets.values();
    await open();
    transact(project, (tx) => tx.remove('assets', first.id));
    fs.renameSync(at('art/a.png'), at('art/c.png'));
    fs.writeFileSync(at('art/b.png'), png(7));
    await told({ changed: ['art/b.png'] });
    transact(project, (tx) => tx.put('assets', first));
    await told({ moves: [['art/a.png', 'art/c.png']], missing: [] });
  });

  it('watches a file whose accents the disk spells otherwise', async () => {
    const { at, project, open, told } = setUp();
    const file = 'art/é.png'.normalize('NFD');
    transact(project, (tx) => tx.put('assets', asset(file.replace('.png', ''), 'tile')));
    fs.writeFileSync(at(file.normalize('NFC')), png(5));
    expect(await open()).toMatchObject({ missing: [], moves: [] });
    fs.writeFileSync(at(file.normalize('NFC')), png(6));
    await told({ changed: [file] });
  });

  it('outlives the project folder being renamed away and back', async () => {
    const { dir, at, open, told, reports } = setUp();
    await open();
    fs.renameSync(dir, `${dir}.away`);
    await new Promise((resolve) => setTimeout(resolve, 800));
    expect(reports).toEqual([]);
    fs.writeFileSync(`${dir}.away/art/b.png`, png(4));
    fs.renameSync(`${dir}.away`, dir);
    await told({ changed: ['art/b.png'], missing: [] });
    fs.writeFileSync(at('art/a.png'), png(3));
    await told({ changed: ['art/a.png'] });
  });

  it('follows content to a new name, and a renamed folder', async () => {
    const { at, project, open, told } = setUp();
    await open();
    fs.writeFileSync(at('art/decoy.png'), png(7));
    fs.copyFileSync(at('art/a.png'), at('art/knight.png'));
    fs.rmSync(at('art/a.png'));
    const moves = [['art/a.png', 'art/knight.png']] as const;
    await told({ moves, missing: [] });
    const moved = followFiles(project.assets.values(), { moves: new Map(moves) });
    transact(project, (tx) => tx.put('assets', moved[0]!));
    fs.writeFileSync(at('art/knight.png'), png(6));
    await told({ changed: ['art/knight.png'] });
    fs.renameSync(at('art'), at('sprites'));
    await told({
      moves: [
        ['art/knight.png', 'sprites/knight.png'],
        ['art/b.png', 'sprites/b.png'],
      ],
    });
  });

  it("keeps an asset in step with its Aseprite tag, and the user's own timing", async () => {
    const { at, project, reports, open } = setUp();
    const sprite = (from: number, to: number): Buffer =>
      ase.asepriteFile([[ase.tags(['walk', from, to])], [], [], []], { width: 16, height: 16 });
    fs.writeFileSync(at('art/a.png'), sprite(0, 1));
    const [first] = project.assets.values();
    const frames = [first!.frames[0]!, { ...first!.frames[0]!, page: 1, duration: 999 }];
    await open();
    fs.writeFileSync(at('art/a.png'), sprite(1, 3));
    const retimings = (): ArtChanges['retimings'] => reports.flatMap((report) => report.retimings);
    await expect.poll(retimings, { timeout: 20_000 }).not.toEqual([]);
    const [followed] = followFiles([{ ...first!, frames }], { retimings: new Map(retimings()) });
    expect(followed!.frames.map(({ page, duration }) => [page, duration])).toEqual([
      [1, 110],
      [2, 999],
      [3, 130],
    ]);
  });
});

describe('on opening', () => {
  it('finds what was resized and renamed meanwhile', async () => {
    const { at, cache, open } = setUp();
    await open();
    await expect.poll(() => fs.existsSync(cache), { timeout: 20_000 }).toBe(true);
    trackers[0]!.close();
    fs.renameSync(at('art/a.png'), at('renamed.png'));
    fs.writeFileSync(at('art/b.png'), png(2, 32));
    expect(await open()).toMatchObject({
      moves: [['art/a.png', 'renamed.png']],
      changed: ['art/b.png'],
      missing: [],
    });
  });

  it('goes by name and size for a project that it has never seen', async () => {
    const { at, open } = setUp();
    fs.renameSync(at('art/a.png'), at('a.png'));
    fs.writeFileSync(at('art/b.png'), png(2, 32));
    expect(await open()).toMatchObject({ moves: [['art/a.png', 'a.png']], changed: ['art/b.png'] });
  });
});

it('a resize changes whole frames alone, and keeps tags and pivots', () => {
  const whole = asset('a', 'head', { facing: 90 });
  const cut = {
    ...whole,
    frames: [{ ...whole.frames[0]!, rect: { x: 0, y: 0, width: 16, height: 16 } }],
  };
  const sizes = new Map([['a.png', { width: 20, height: 30 }]]);
  expect(followFiles([whole, cut], { sizes })).toEqual([
    { ...whole, frames: [{ ...whole.frames[0], width: 20, height: 30 }] },
  ]);
});
