import type { ProjectAsset } from '@shared/assets/asset';
import { FileSprites } from '@shared/assets/fileSprites';
import { addBaked, bakeCharacter } from '@shared/baking/rig';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { buildLoaded } from '@shared/draw/drawList';
import { drawCharacter, type Figure } from '@shared/draw/entities';
import { paintToImage } from '@shared/draw/software';
import { addStarterSword } from '@shared/edit/starterSword';
import { createImage, pixelsOf, type Image } from '@shared/image/image';
import { openPack } from '@shared/pack/pack';
import { Cues } from '@shared/sim/cues';
import { Simulation } from '@shared/sim/simulation';
import {
  deleteCharacter,
  drawHeroAs,
  formerHeroIn,
  renameCharacter,
  setParts,
} from '@shared/tagging/characters';
import { addClip, changeClip, clipIdsOf, followBones, withKeyAt } from '@shared/tagging/clips';
import { renameMark } from '@shared/tagging/marks';
import { addMirrors, mirrorable } from '@shared/tagging/mirror';
import { addType, deleteType, renameType } from '@shared/tagging/types';
import type { Scene } from '@shared/world/source';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempDir } from '../../testing/files';
import { packOf, putTogether, takeApart } from '../../testing/pack';
import { SAMPLE } from '../../testing/sample';
import { projectOf } from '../../testing/world';
import { encodePng } from '../images/png';
import { readProjectImage } from '../images/read';
import { writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { readTemplate } from '../storage/templates';
import { exportProject } from './exportProject';

const [starter, kit] = [readTemplate('starter'), readTemplate('sword')];
const HERO_TYPES = ['shadow', 'torso', 'cape', 'head'];

/** The starter hero in a corridor, with the sword. */
function armed(): Project {
  const art = HERO_TYPES.flatMap((type) => starter.project.library.ofType(type));
  const project = projectOf([['@' + '.'.repeat(20)]], art);
  transact(project, (tx) => expect(addStarterSword(tx, kit.project.library.all)).toBeUndefined());
  return project;
}

async function onDisk(project = armed()): Promise<Scene & { dir: string; project: Project }> {
  const dir = join(tempDir(), 'armed');
  await writeNewProject(dir, project, new Map([...starter.images, ...kit.images]));
  return {
    dir,
    project,
    world: project,
    sprites: new FileSprites((file) => readProjectImage(dir, file)),
  };
}

async function picture(scene: Scene, figure: Partial<Figure>): Promise<Image> {
  const { items } = await buildLoaded(scene, (list) =>
    drawCharacter(list, { look: 'hero', x: 0, y: 0, ...figure }),
  );
  const image = createImage(64, 64);
  paintToImage(image, { x: -32, y: -40 }, items);
  return image;
}

const same = (a: Image, b: Image): boolean => Buffer.compare(a.data, b.data) === 0;
const named = (project: Project, name: string): ProjectAsset => project.library.findAny(name)!;
const tracked = (project: Project): string[] =>
  named(project, 'hero_swing_right').clip!.tracks.map(({ part }) => part);

it('draws the same swing from a pack as from its project, and raises the version', async () => {
  const scene = await onDisk();
  const bytes = await packOf(scene);
  expect(takeApart(bytes).version).toBe(2);
  const pack = await openPack(bytes);
  for (const facing of [0, 90, 180, 270]) {
    const at = (from: Scene, time: number): Promise<Image> =>
      picture(from, { facing, state: 'attack', time });
    expect(same(await at(scene, 0), await at(scene, 100))).toBe(false);
    for (const time of [0, 40, 100])
      expect(same(await at(pack, time), await at(scene, time))).toBe(true);
  }
  const damaged = putTogether(takeApart(bytes), (index) => (index.assets.at(-1).clip.duration = 0));
  await expect(openPack(damaged)).rejects.toThrow(/clip\/duration/);
});

it('mirrors a clip to the exact mirror image, flipping art that has no other side', async () => {
  const scene = await onDisk();
  const { project } = scene;
  const right = named(project, 'hero_swing_right');
  expect(mirrorable(project, [right])).toEqual([]);
  transact(project, (tx) => tx.remove('assets', named(project, 'hero_swing_left').id));
  transact(project, (tx) => addMirrors(tx, mirrorable(project, [right])));
  expect(named(project, 'hero_swing_left').tags).toEqual({ facing: 180, state: 'attack' });
  for (const time of [0, 60, 160]) {
    const image = await picture(scene, { facing: 0, state: 'attack', time });
    for (let row = 0; row < 64; row++)
      pixelsOf(image)
        .subarray(row * 64, row * 64 + 64)
        .reverse();
    expect(
      same(image, await picture(scene, { facing: 180, state: 'attack', time })),
      `${time}`,
    ).toBe(true);
  }
});

it('bakes frames that show what the rig does', async () => {
  const scene = await onDisk();
  const { project, dir } = scene;
  const baked = await bakeCharacter(scene, project.settings.characters[0]!);
  writeFileSync(join(dir, 'baked.png'), encodePng(baked.image));
  transact(project, (tx) => addBaked(tx, 'hero', baked, 'baked.png'));
  const sprites = project.library.ofType('hero_baked');
  expect(sprites).toHaveLength(12);
  for (const { tags, frames, once = false } of sprites) {
    expect(once).toBe(tags.state === 'attack');
    let time = 0;
    for (const { duration } of frames) {
      const figure = { facing: Number(tags.facing), state: String(tags.state), time };
      expect(
        same(await picture(scene, figure), await picture(scene, { ...figure, look: 'hero_baked' })),
      ).toBe(true);
      time += duration;
    }
    if (tags.state === 'walk') expect(time).toBe(440);
  }
});

it('gives baked frames to the exports that have no bones, the same each time', async () => {
  const { dir, project } = await onDisk();
  const run = async (format: string, out = join(tempDir(), 'out')): Promise<[string, string]> => {
    const { result } = await exportProject({ dir, project, format, out });
    return [out, result.warnings.join('\n')];
  };
  const game = async (): Promise<string> =>
    readFileSync(join((await run('json'))[0], 'game.json'), 'utf8');
  const text = await game();
  expect(JSON.parse(text).characters.hero).toEqual([{ type: 'hero_baked', tags: {} }]);
  expect(text).toContain('hero_baked_attack_left');
  expect(await game()).toBe(text);
  for (const format of ['godot', 'tiled']) {
    const [, warnings] = await run(format);
    expect(warnings).toContain('"hero" is baked to frames');
    expect(warnings).not.toContain('Left out');
  }
  expect((await run('hha'))[1]).toContain('Left out 8 clips');
  expect(project.library.first('hero_baked')).toBeUndefined();
});

it("turns a clip's events into cues, in place of the usual footsteps", async () => {
  const project = armed();
  transact(project, (tx) =>
    changeClip(tx, addClip(tx, 'hero', { state: 'walk', facing: 0 }), (clip) => ({
      ...clip,
      duration: 500,
      events: [{ time: 90, name: 'footstep' }],
    })),
  );
  const game = await Simulation.create(project);
  const cues = new Cues(game);
  const steps = Array.from({ length: 70 }).flatMap(() => {
    game.step({ x: 1 });
    return cues.read().map(({ type, tags }) => `${type} ${tags.terrain} ${game.hero.stateTicks}`);
  });
  expect(steps).toEqual(['footstep floor 6', 'footstep floor 36', 'footstep floor 66']);
});

it('keeps bones and tracks with their parts through renames and removals', () => {
  const project = armed();
  const hero = () => project.settings.characters[0]!;
  const torsos = project.library.ofType('torso');
  transact(project, (tx) => renameMark(tx, torsos, { kind: 'points', name: 'hand' }, 'grip'));
  expect(hero().parts.at(-1)!.point).toBe('grip');
  transact(project, (tx) => renameType(tx, 'torso', '__proto__'));
  expect([tracked(project), hero().parts.at(-1)!.parent]).toEqual([
    ['__proto__', 'sword'],
    '__proto__',
  ]);
  transact(project, (tx) => deleteType(tx, '__proto__'));
  expect([tracked(project), hero().parts.at(-1)]).toEqual([['sword'], { type: 'sword', tags: {} }]);
  transact(project, (tx) => {
    setParts(tx, 'hero', [...hero().parts, { type: 'sword', tags: {} }]);
    const kept = hero()
      .parts.map((part, was) => ({ part, was }))
      .reverse();
    setParts(tx, 'hero', followBones(tx, hero(), kept));
  });
  expect(tracked(project)).toEqual(['sword-2']);
  transact(project, (tx) => deleteType(tx, addType(tx, 'hero')));
  transact(project, (tx) => renameCharacter(tx, 'hero', 'knight'));
  expect(clipIdsOf(project, 'knight')).toHaveLength(8);
  transact(project, (tx) => deleteCharacter(tx, 'knight'));
  expect(project.library.media('clip').assets).toEqual([]);
});

it('stores a key within its limits, and without what is at rest', () => {
  const clip = withKeyAt({ duration: 100, tracks: [], events: [] }, 'arm', 50, {
    x: 0,
    scaleX: 1e9,
  });
  expect(clip.tracks).toEqual([{ part: 'arm', keys: [{ time: 50, scaleX: 8 }] }]);
});

it("disarms the sample's torsos too, and names other art that needs a hand", async () => {
  const { project } = await loadProject(SAMPLE);
  transact(project, (tx) => addStarterSword(tx, kit.project.library.all));
  expect(project.library.ofType('torso').filter(({ frames }) => !frames[0]!.points?.hand)).toEqual(
    [],
  );
  const other = projectOf();
  transact(other, (tx) => {
    setParts(tx, 'hero', [{ type: 'knight', tags: {} }]);
    expect(addStarterSword(tx, kit.project.library.all)).toBe('knight');
  });
  expect(tracked(other)).toEqual(['knight', 'sword']);
});

it('keeps a rig, clips and all, when other art becomes the hero, and can make it the hero again', async () => {
  const scene = await onDisk();
  const { project } = scene;
  const swing = { state: 'attack', facing: 0 };
  const before = await picture(scene, swing);
  const { settings } = project;
  transact(project, (tx) => drawHeroAs(tx, 'head'));
  expect(formerHeroIn(settings, project.settings)).toBe('former_hero');
  expect(formerHeroIn(project.settings, settings)).toBeUndefined();
  expect(clipIdsOf(project, 'hero')).toEqual([]);
  expect(await picture(scene, { ...swing, look: 'former_hero' })).toEqual(before);
  transact(project, (tx) => {
    drawHeroAs(tx, 'cape');
    renameCharacter(tx, 'hero', 'ghost');
    renameCharacter(tx, 'former_hero', 'hero');
  });
  expect(project.settings.characters.map(({ name }) => name)).not.toContain('former_hero_2');
  expect(await picture(scene, swing)).toEqual(before);
});

it.each([0, 90, 180, 270])(
  'a new clip facing %i starts with the sword as it was held',
  async (facing) => {
    const scene = await onDisk();
    const pose = { state: 'walk', facing };
    const before = await picture(scene, pose);
    transact(scene.project, (tx) => addClip(tx, 'hero', pose));
    expect(await picture(scene, pose)).toEqual(before);
  },
);
