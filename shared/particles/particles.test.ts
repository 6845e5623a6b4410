import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { asset, entity, pixelAt, projectOf, solidImage, spritesOf } from '../../testing/world';
import type { ProjectAsset } from '../assets/asset';
import { byEffectNumber, MOST_STOPS, type Curve, type Effect } from '../assets/effect';
import type { TagValues } from '../assets/tags';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { DrawList } from '../draw/drawList';
import { paintToImage } from '../draw/software';
import { addEffect, drawWith, updateEffect } from '../edit/effects';
import { createImage } from '../image/image';
import { contains, grow, type Rect } from '../math/geometry';
import { Cues } from '../sim/cues';
import { Simulation } from '../sim/simulation';
import { renameChoice } from '../tagging/choices';
import { deleteType, renameType } from '../tagging/types';
import { unusedAssets } from '../tagging/unused';
import { TERRAIN } from '../world/floor';
import { BASE_TERRAINS } from '../world/terrain';
import { addStop, colorAt, moveStop, removeStop, valueAt } from './curves';
import { emittersIn } from './emitters';
import { Film } from './film';
import { durationOf, eachParticle, reachOf, type Source } from './motion';
import { effectsFor, Particles } from './particles';
import { MOST_PARTICLES } from './pool';
import { PRESETS } from './presets';

const level = <V>(value: V): Curve<V> => [{ at: 0, value }];
/** One red dot of four pixels that stays where it is born. */
const STILL: Effect = {
  ...{ mode: 'burst', count: 1, period: 1, life: 1, speed: 0, variation: 0, direction: 0 },
  ...{ spread: 0, radius: 0, lift: 0, gravity: 0, drag: 0, size: 0.25 },
  ...{ sizes: level(1), opacities: level(1), colors: level('#ff0000') },
};
const ONCE = { x: 0, y: 0, seed: 7, since: 0 };
const AREA = { x: 0, y: 0, width: 6, height: 4 };

function effectAsset(
  name: string,
  type: string,
  effect: Effect,
  tags: TagValues = {},
): ProjectAsset {
  return asset(name, type, tags, { frames: [], effect });
}

function places(effect: Effect, source: Source, time: number) {
  const found: { x: number; y: number }[] = [];
  eachParticle(effect, source, time, (x, y) => found.push({ x, y }));
  return found;
}

function shot(
  world: Project,
  time: number,
  area: Rect = AREA,
  particles = new Particles(),
  sprites = spritesOf({}),
) {
  particles.gather({ world, sprites }, 0, area, time, 16);
  const film = new Film();
  film.expose(particles.pool);
  return film.image;
}

test('a particle goes where small steps of its speed, gravity and drag would take it', () => {
  for (const drag of [0, 0.5, 6]) {
    const effect = { ...STILL, speed: 5, direction: 60, gravity: 9, drag, lift: 0.5 };
    let [x, y, vx, vy] = [0, -0.5, 2.5, -2.5 * Math.sqrt(3)];
    const step = 1e-4;
    for (let i = 0; i < 8000; i++)
      [x, y, vx, vy] = [
        x + vx * step,
        y + vy * step,
        vx - drag * vx * step,
        vy + (9 - drag * vy) * step,
      ];
    expect(places(effect, ONCE, 0.8)).toEqual([
      { x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) },
    ]);
  }
});

test('a flow keeps rate × life alive, a burst repeats, and a cue plays once', () => {
  const flow = { ...STILL, mode: 'rate', count: 100, life: 2, period: 0.5 } as const;
  const endless = { x: 0, y: 0, seed: 0 };
  for (const time of [0, 1e6])
    expect(Math.abs(places(flow, endless, time).length - 200)).toBeLessThan(2);
  const counts = (effect: Effect, source: Source, ...times: number[]) =>
    times.map((time) => places(effect, source, time).length);
  expect(counts(flow, ONCE, -0.1, 1, 2.5)).toEqual([0, 50, 0]);
  const burst = { ...STILL, count: 9, life: 0.5 };
  expect(counts(burst, endless, 0.1, 0.7, 1.1)).toEqual([9, 0, 9]);
  expect(counts(burst, ONCE, 0.1, 0.7, 1.1)).toEqual([9, 0, 0]);
});

test('no particle of any effect leaves its reach or outlasts its duration', () => {
  const numbers = fc.record(
    byEffectNumber((min, max) => fc.double({ min, max: Math.min(max, 360), noNaN: true })),
  );
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(
      numbers,
      fc.constantFrom('rate', 'burst'),
      share,
      fc.nat(359),
      (values, mode, when, turn) => {
        const effect = { ...STILL, ...values, mode };
        const reach = grow(reachOf(effect), 1e-6 - effect.size / 2);
        const strays = places(effect, { ...ONCE, turn }, when * durationOf(effect)).filter(
          ({ x, y }) => !contains(reach, x, y),
        );
        expect([strays, places(effect, ONCE, durationOf(effect) + 1e-6)]).toEqual([[], []]);
      },
    ),
    { seed: 18, numRuns: 200 },
  );
});

test('curves run between their stops, which keep their order and their number', () => {
  const curve = [
    { at: 0.25, value: 1 },
    { at: 0.75, value: 0 },
  ];
  expect([0, 0.5, 1].map((at) => valueAt(curve, at))).toEqual([1, 0.5, 0]);
  expect(
    colorAt(
      [
        { at: 0, value: '#ff0010' },
        { at: 1, value: '#0100f0' },
      ],
      0.5,
    ),
  ).toBe('#800080');
  expect(moveStop(curve, 0, { at: 0.9, value: 0.2 })[0]).toEqual({ at: 0.75, value: 0.2 });
  expect(addStop(curve, { at: 0.5, value: 1 })[1]).toBe(1);
  let full: Curve = curve;
  for (let i = 0; i < 30; i++) [full] = addStop(full, { at: i / 30, value: 1 });
  expect(full).toHaveLength(MOST_STOPS);
  expect(removeStop(removeStop(curve, 0), 0)).toEqual([curve[1]]);
});

test('size, colour and opacity follow the life', () => {
  const ramp = <V>(from: V, to: V): Curve<V> => [
    { at: 0, value: from },
    { at: 1, value: to },
  ];
  const effect = {
    ...STILL,
    size: 1,
    sizes: ramp(0.25, 1),
    opacities: ramp(1, 0.5),
    colors: ramp('#ff0000', '#0000ff'),
  };
  const world = projectOf([['.']], [effectAsset('a', 'hit', effect)]);
  const particles = new Particles();
  particles.play(world, 0, { type: 'hit', tags: {}, x: 1, y: 1 }, 0);
  const [young, old] = [0, 999].map((time) => shot(world, time, AREA, particles));
  expect([16, 19].map((x) => pixelAt(young, x, 16))).toEqual([
    [255, 0, 0, 255],
    [0, 0, 0, 0],
  ]);
  expect([16, 23, 24].map((x) => pixelAt(old, x, 16)[3])).toEqual([128, 128, 0]);
  expect(pixelAt(old, 16, 16)).toEqual([0, 0, 255, 128]);
});

test('a moment looks the same whatever was drawn before, and differs by seed', () => {
  const world = projectOf(
    [['.']],
    [effectAsset('a', 'emitter', PRESETS.fire), entity('emitter', 2, 2)],
  );
  const [used, film] = [new Particles(), new Film()];
  for (const time of [9000, 20, 5000]) {
    used.gather({ world, sprites: spritesOf({}) }, 0, AREA, time, 16);
    film.expose(used.pool);
  }
  const fresh = shot(world, 5000).data;
  expect(fresh.some(Boolean)).toBe(true);
  expect(Buffer.compare(film.image.data, fresh)).toBe(0);
  transact(world, (tx) => tx.updateSettings({ seed: 2 }));
  expect(Buffer.compare(shot(world, 5000).data, fresh)).not.toBe(0);
});

test('the film and the draw list show the same, at the edges of the view too', () => {
  const world = projectOf(
    [['.']],
    [effectAsset('a', 'emitter', PRESETS.smoke), entity('emitter', -3, -1)],
  );
  const area = { x: -2.5, y: -2, width: 2, height: 1 };
  const list = new DrawList({ world, sprites: spritesOf({}) }, 700);
  new Particles().draw(list, 0, area);
  const drawn = createImage(32, 16);
  paintToImage(drawn, { x: -40, y: -32 }, list.items);
  const { data } = shot(world, 700, area);
  expect(list.items.length).toBeGreaterThan(5);
  // Compared as they show over black.
  const shown = (bytes: Uint8Array, i: number) =>
    (bytes[i] * (i % 4 === 3 ? 255 : bytes[i | 3])) / 255;
  expect(
    Math.max(...Array.from(data, (_, i) => Math.abs(shown(data, i) - shown(drawn.data, i)))),
  ).toBeLessThan(4);
});

test('only what can reach the view is worked out, and the pool has a limit', () => {
  const jet = effectAsset('jet', 'emitter', {
    ...STILL,
    mode: 'rate',
    count: 2000,
    life: 10,
    speed: 4,
  });
  const fire = effectAsset('fire', 'emitter', PRESETS.fire);
  const far = Array.from({ length: 500 }, (_, i) => entity('emitter', 9 + i, 2));
  const world = projectOf([['.'], ['.']], [jet, fire, ...far, entity('emitter', 2, 2, 1)]);
  const particles = new Particles();
  const add = vi.spyOn(particles.pool, 'add');
  particles.play(world, 0, { type: 'emitter', tags: {}, x: 90, y: 0 }, 0);
  shot(world, 100, AREA, particles);
  expect(add).not.toHaveBeenCalled();

  const jets = [0, 1].map((y) => entity('emitter', -30, y, 0, { effect: jet.id }));
  transact(world, (tx) => jets.forEach((each) => tx.put('entities', each)));
  expect(emittersIn(world, 0, AREA).map(({ entity }) => entity.id)).toEqual(
    jets.map(({ id }) => id),
  );
  shot(world, 100, { ...AREA, x: -30, width: 38 }, particles);
  expect(particles.pool.count).toBe(MOST_PARTICLES);
});

test('an emitter turns its effect and fills its area, and a namesake of the project’s own stays inert', () => {
  const up = effectAsset('up', 'emitter', {
    ...STILL,
    mode: 'rate',
    count: 50,
    speed: 1,
    direction: 90,
  });
  const turned = { ...entity('emitter', 2, 2), facing: 0, size: { width: 0.1, height: 2 } };
  const world = projectOf([['.']], [up, turned]);
  const [emitter] = emittersIn(world, 0, AREA);
  const all = places(emitter.effect, emitter, 0);
  const span = (axis: 'x' | 'y') =>
    [Math.min, Math.max].map((end) => end(...all.map((at) => at[axis])));
  expect([...span('x'), ...span('y')]).toEqual(
    [1.5, 2.5, 1.5, 3.5].map((at) => expect.closeTo(at, 0)),
  );
  transact(world, (tx) => tx.updateSettings({ kinds: [{ name: 'emitter', fields: [] }] }));
  expect(emittersIn(world, 0, AREA)).toEqual([]);
});

test('particles are the sprites that tie, tinted, and their query follows a rename', async () => {
  const leaves = ['red', 'blue'].map((color) => asset(color, 'prop', { color }));
  const mine = effectAsset('a', 'emitter', {
    ...STILL,
    mode: 'rate',
    count: 40,
    radius: 2,
    colors: level('#ff8080'),
  });
  const world = projectOf([['.']], [...leaves, mine, entity('emitter', 2, 2)]);
  const sprites = spritesOf({
    'red.png': solidImage(16, 16, [200, 0, 0, 255]),
    'blue.png': solidImage(16, 16, [0, 0, 200, 255]),
  });
  const particles = new Particles();
  const colors = () => {
    const { data } = shot(world, 0, AREA, particles, sprites);
    return [...new Set(new Uint32Array(data.buffer))].filter(Boolean).sort();
  };
  transact(world, (tx) => drawWith(tx, mine.id, leaves[1].id));
  expect([colors(), [...particles.pool.waiting]]).toEqual([[], [leaves[1]]]);
  await Promise.all(leaves.map((leaf) => sprites.load(leaf)));
  expect(colors()).toEqual([0xff640000]);

  const effect = () => world.assets.get(mine.id)!.effect!;
  transact(
    world,
    (tx) => (renameType(tx, 'prop', 'leaf'), renameChoice(tx, 'color', 'blue', 'navy')),
  );
  expect(effect()).toMatchObject({ size: 1, sprite: { type: 'leaf', tags: { color: 'navy' } } });
  expect([...unusedAssets(world)]).toEqual([leaves[0].id]);
  transact(world, (tx) => updateEffect(tx, mine.id, { sprite: { type: 'leaf', tags: {} } }));
  expect(colors()).toEqual([0xff0000c8, 0xff640000]);
  transact(world, (tx) => deleteType(tx, 'leaf'));
  expect(effect().sprite).toBeUndefined();
});

test('a footstep tagged for water answers the wet steps of a walk, and no others', async () => {
  const world = projectOf([['@...........']]);
  transact(world, (tx) => {
    tx.updateSettings({
      terrains: [...BASE_TERRAINS, { value: 5, name: 'water', symbol: '~', color: '#0000ff' }],
    });
    for (let x = 5; x < 12; x++) tx.setCell(0, TERRAIN, x, 0, 5);
    addEffect(tx, 'splash');
  });
  const answers = async () => {
    const simulation = await Simulation.create(world);
    const cues = new Cues(simulation);
    const heard = new Set<string>();
    for (let tick = 0; tick < 100; tick++) {
      simulation.step({ x: 1 });
      for (const cue of cues.read())
        heard.add(
          `${cue.x < 5 ? 'dry' : 'wet'}: ${effectsFor(world.library, cue)
            .map(({ name }) => name)
            .join()}`,
        );
    }
    return [...heard];
  };
  expect(await answers()).toEqual(['dry: ', 'wet: splash']);
  transact(world, (tx) => {
    addEffect(tx, 'dust');
    tx.put('assets', { ...effectAsset('a_starter', 'footstep', STILL), starter: true });
  });
  expect(await answers()).toEqual(['dry: dust', 'wet: splash']);
});

test('a preset can be added whatever the project calls `terrain`', () => {
  for (const tag of [
    { name: 'Terrain', kind: 'choice', values: [] },
    { name: 'terrain', kind: 'number', min: 0, max: 1 },
  ] as const) {
    const world = projectOf();
    transact(world, (tx) => (tx.updateSettings({ tags: [tag] }), addEffect(tx, 'splash')));
    expect([world.settings.tags, world.library.findAny('splash')?.tags]).toEqual([[tag], {}]);
  }
});

test('a loose tile that is chosen for an effect is drawn without the other tiles', () => {
  const [star, heart] = [asset('star', 'tile'), asset('heart', 'tile')];
  const mine = effectAsset('a', 'emitter', STILL);
  const world = projectOf([['.']], [star, heart, mine]);
  for (const { id } of [star, heart]) {
    transact(world, (tx) => drawWith(tx, mine.id, id));
    const drawn = world.library.ties(world.assets.get(mine.id)!.effect!.sprite!);
    expect(drawn.map((each) => each.id)).toEqual([id]);
  }
});
