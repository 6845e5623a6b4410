import { notes, sine, slide, struck, type Recipe } from './synth';

function step(name: string, thud: number): Recipe {
  return {
    ...{ name, type: 'footstep', seconds: 0.11, volume: 0.3, pitchVariation: 1.5 },
    make(noise) {
      const scuff = noise(() => 1400);
      return (t) =>
        scuff(t) * struck(t, 0.018) + 0.5 * slide(t, 2 * thud, thud, 0.01) * struck(t, 0.025);
    },
  };
}

const TUNE = [-12, -5, 0, 3, -16, -9, -4, 0, -14, -7, -2, 2, -17, -5, -1, 2];
const BEAT = 0.25;

export const STARTER_SOUNDS: readonly Recipe[] = [
  step('step_1', 95),
  step('step_2', 115),
  {
    ...{ name: 'step_water', type: 'footstep', tags: { terrain: 'water' } },
    ...{ seconds: 0.26, volume: 0.4, pitchVariation: 2 },
    make(noise) {
      const spray = noise((t) => 4000 - 9000 * t);
      const bubble = (t: number): number =>
        t < 0 ? 0 : slide(t, 400, 1300, 0.04) * struck(t, 0.025);
      return (t) => spray(t) * struck(t, 0.07) + 0.4 * bubble(t - 0.03) + 0.25 * bubble(t - 0.12);
    },
  },
  {
    ...{ name: 'swing', type: 'swing', seconds: 0.18, volume: 0.4, pitchVariation: 1.5 },
    make(noise) {
      const air = noise((t) => 500 + 2600 * sine(t / 0.36));
      return (t) => air(t) * sine(t / 0.36) ** 2;
    },
  },
  {
    ...{ name: 'hit', type: 'hit', seconds: 0.18, volume: 0.6, pitchVariation: 1.5 },
    make(noise) {
      const crack = noise(() => 3000);
      return (t) => crack(t) * struck(t, 0.025) + slide(t, 380, 80, 0.03) * struck(t, 0.05);
    },
  },
  {
    name: 'death',
    type: 'death',
    seconds: 0.45,
    volume: 0.45,
    make: () => notes([-9, -13, -16, -21], 0.07, 0.07),
  },
  {
    ...{ name: 'door', type: 'door', seconds: 0.4, volume: 0.5, pitchVariation: 1 },
    make(noise) {
      const scrape = noise(() => 700);
      return (t) =>
        scrape(t) * struck(t, 0.15) * (1 + 0.7 * sine(28 * t)) +
        0.6 * sine(85 * t) * struck(t - 0.24, 0.04);
    },
  },
  {
    name: 'pickup',
    type: 'pickup',
    seconds: 0.28,
    volume: 0.35,
    make: () => notes([14, 19], 0.07, 0.06),
  },
  {
    name: 'win',
    type: 'win',
    seconds: 0.8,
    volume: 0.45,
    make: () => notes([3, 7, 10, 15], 0.11, 0.14),
  },
  {
    ...{ name: 'wind', type: 'ambience', seconds: 2.5, volume: 0.25 },
    make(noise) {
      const wind = noise((t) => 170 + 70 * sine(t / 2.5));
      return (t) => wind(t) * (1 + 0.3 * sine(t / 1.25));
    },
  },
  {
    ...{ name: 'tune', type: 'music', seconds: TUNE.length * BEAT, volume: 0.25 },
    make() {
      const play = notes(TUNE, BEAT, 0.3);
      // The last notes ring on into the first.
      return (t) =>
        play(t % (TUNE.length * BEAT)) + play((t % (TUNE.length * BEAT)) + TUNE.length * BEAT);
    },
  },
];
