import { describe, expect, it } from 'vitest';
import { terrainProject } from '../../testing/terrain';
import { entity } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import { loopOf } from '../assets/sound';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { declaredSound, declareSoundFields } from '../edit/sounds';
import { updateTerrain } from '../edit/terrains';
import { seededRandom } from '../math/random';
import { removeAssets } from '../tagging/remove';
import { Cues, type Cue } from './cues';
import { parseRun } from './moves';
import { Simulation } from './simulation';
import { loopsAt, SoundPicker } from './soundscape';

const WATER = 5;

function add(project: Project, id: string, type: string, rest: Partial<ProjectAsset> = {}): void {
  const asset = { id, name: id, type, tags: {}, frames: [], sound: { file: `${id}.wav` }, ...rest };
  transact(project, (tx) => tx.put('assets', declaredSound(tx, asset)));
}

async function cuesOf(project: Project, moves: string): Promise<Cue[]> {
  const simulation = await Simulation.create(project);
  const cues = new Cues(simulation);
  return parseRun(moves).moves.flatMap(({ input, ticks }) =>
    Array.from(
      { length: ticks },
      () => (simulation.step(input), [...cues.read(), ...cues.read()]),
    ).flat(),
  );
}

const told = (cues: readonly Cue[]) =>
  cues
    .filter(({ type }) => type !== 'footstep')
    .map(({ type, tags }) => [type, ...Object.values(tags)].join(' '));

describe('cues', () => {
  it('tell each event once, and nothing while the hero stands', async () => {
    const project = terrainProject([['#@$kK<#'], ['#E...>#']]);
    expect(await cuesOf(project, 'wait:60')).toEqual([]);
    expect(told(await cuesOf(project, 'right:120,left:120'))).toEqual([
      'pickup pickup coin',
      'pickup key',
      'door door open',
      'stairs',
      'win',
    ]);
  });

  it('tell swings, blows and deaths', async () => {
    const project = terrainProject([['#@.#']], [entity('monster', 2, 0, 0, { sight: 0 })]);
    expect(told(await cuesOf(project, 'right:1,attack:35'))).toEqual([
      'swing',
      'hit monster',
      'swing',
      'hit monster',
      'death monster',
    ]);
    expect(told(await cuesOf(project, 'right:30'))).toEqual(['hit hero']);
  });
});

describe('picking', () => {
  async function steps(project: Project): Promise<string> {
    const picker = new SoundPicker(seededRandom(1));
    const cues = await cuesOf(project, 'right:200');
    return cues.map((cue) => picker.pick(project, cue, cue)!.asset.id).join('');
  }

  it('goes by the terrain, varies ties, and keeps starter sounds that match better', async () => {
    const project = terrainProject([['#@....~~~~#']]);
    transact(project, (tx) => {
      updateTerrain(tx, WATER, { blocksWalking: false });
      tx.put('floors', { ...project.floor(0)!, theme: 'cave' });
    });
    for (const id of 'ab') add(project, id, 'footstep', { starter: true });
    expect(await steps(project)).toMatch(/^(ababab|bababa)$/);
    add(project, 'w', 'footstep', { tags: { terrain: 'water' } });
    expect(await steps(project)).toMatch(/^(abab|baba)ww$/);
    add(project, 'c', 'footstep', { tags: { theme: 'cave' } });
    expect(await steps(project)).toBe('ccccww');
    transact(project, (tx) => updateTerrain(tx, WATER, { name: 'puddle' }));
    expect(await steps(project)).toBe('ccccww');
  });

  it('varies the pitch over the whole of its range, and no further', () => {
    const project = terrainProject([]);
    add(project, 'a', 'hit', { sound: { file: 'a.wav', pitchVariation: 12, volume: 0.5 } });
    const cue = { type: 'hit', tags: {}, x: 0, y: 0 };
    const heard = [0, 0.5, 0.999999].map((chance) =>
      new SoundPicker(() => chance).pick(project, cue, cue)!,
    );
    expect(heard.map(({ rate }) => rate)).toEqual([0.5, 1, expect.closeTo(2)]);
    expect(heard[0]).toMatchObject({ gain: 0.5, pan: 0 });
  });
});

describe('loops', () => {
  it('come from the narrowest of map, floor and room that has one', () => {
    const room = (width: number, fields: Record<string, string>) => ({
      ...entity('room', 4, 0, 0, fields),
      size: { width, height: 1 },
    });
    const project = terrainProject(
      [['.........'], ['.']],
      [room(1, { music: 'c' }), room(5, { music: 'b', ambience: 'd' })],
    );
    for (const id of 'abcde') add(project, id, 'music');
    transact(project, (tx) => {
      declareSoundFields(tx);
      tx.put('maps', { ...project.map, fields: { music: 'a' } });
      tx.put('floors', { ...project.floor(1)!, fields: { music: 'e' } });
    });
    const at = (x: number, z = 0) =>
      loopsAt(project, { x, y: 0.5, z })
        .map(({ asset }) => asset.id)
        .join('');
    expect([at(0.5), at(2.5), at(4.5), at(4.5, 1)]).toEqual(['a', 'bd', 'cd', 'e']);
    transact(project, (tx) => removeAssets(tx, ['c']));
    expect(at(4.5)).toBe('bd');
  });

  it("leave a project's own `music` field and `sound` kind what they were", () => {
    const project = terrainProject([['..']], [entity('sound', 0, 0, 0, { sound: 'a' })]);
    add(project, 'a', 'music');
    const gains = () => [0.5, 3.5, 6.5].map((x) => loopsAt(project, { x, y: 0.5, z: 0 })[0]?.gain);
    expect(gains()).toEqual([1, 0.25, undefined]);
    const music = { name: 'music', type: 'text', default: 'a' } as const;
    transact(project, (tx) => {
      tx.updateSettings({ kinds: [{ name: 'sound', fields: [] }], fields: { map: [music] } });
      declareSoundFields(tx);
    });
    expect(gains()).toEqual([undefined, undefined, undefined]);
    expect(project.settings.fields!.map!.map(({ name }) => name)).toEqual([
      'music',
      'music-2',
      'ambience',
    ]);
  });

  it('keep their points inside a file that has been shortened', () => {
    expect(loopOf({ loopStart: 1, loopEnd: 5 }, 2)).toEqual({ start: 1, end: 2 });
    expect(loopOf({ loopStart: 3, loopEnd: 5 }, 2)).toEqual({ start: 0, end: 2 });
  });
});
