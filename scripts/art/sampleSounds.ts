import { notes, pitch, sine, slide, struck, type Recipe, type Signal } from './synth';

/** A note's sound, from its frequency and the time since it began. */
type Voice = (hertz: number, since: number) => number;

const harp: Voice = (hertz, t) => struck(t, 0.3) * (sine(hertz * t) + 0.3 * sine(2 * hertz * t));
const flute: Voice = (hertz, t) =>
  Math.min(1, t / 0.04) * Math.exp(-t / 0.45) * sine(hertz * t + 0.12 * sine(5 * t));
const reed: Voice = (hertz, t) => struck(t, 0.16) * sine(hertz * t + 0.3 * sine(hertz * t));

/** In seconds: how long a note is heard. */
const RING = 2;

/** A line that goes round: semitones from A, one for each `step` seconds, with `.` for a rest. */
function line(voice: Voice, step: number, score: string): Signal {
  const steps = score.trim().split(/\s+/);
  const tune = steps.map((note) => (note === '.' ? 0 : pitch(Number(note))));
  return (time) => {
    let sum = 0;
    for (let at = Math.floor(time / step); time - at * step < RING; at--) {
      const hertz = tune.at(at % tune.length);
      if (hertz) sum += voice(hertz, time - at * step);
    }
    return sum;
  };
}

function music(name: string, seconds: number, lead: Signal, backing: Signal): Recipe {
  const make = () => (t: number) => lead(t) + 0.55 * backing(t);
  return { name, type: 'music', seconds, lowRate: 5000, volume: 0.25, make };
}

const VILLAGE_AIR = `
   7 . 10  7 . 3    5 . 8  12 . .   10 . 7  3 5 7    5 . .  -2 . .
   7 . 10  15 . 14  12 . 8  5 . 8   7 5 3  5 . 2     3 . .  . . .`;
const VILLAGE_CHORDS = `
  -21 -14 -9 -5 -9 -14  -16 -9 -4 0 -4 -9  -21 -14 -9 -5 -9 -14  -14 -10 -7 -2 -7 -10
  -21 -14 -9 -5 -9 -14  -16 -9 -4 0 -4 -9  -14 -9 -5 -14 -10 -7  -21 -14 -9 -5 . .`;
const DEEP_AIR = `
  7 . . . 3 . 5 .   0 . . . . . . .   5 . . . 8 . 7 5   2 . . . -1 . . .
  0 . 3 . 7 . 12 .  8 . . . 7 . 3 .   5 . . 3 2 . -1 .  0 . . . . . . .`;
const DEEP_CHORDS = `
  -24 -12 -5 -9  -16 -9 -4 -9  -19 -12 -4 -7  -17 -10 -5 -13
  -24 -12 -5 -9  -16 -9 -4 -9  -19 -12 -17 -10  -24 -12 -5 -12`;
const KING_AIR = '0 . . 3 . . 6 . 7 . 6 . 3 . 1 .  0 . . 3 . . 7 . 8 . 7 6 7 . -1 .';
const KING_BASS = '-24 -12 -24 -12 -24 -12 -23 -11';

function footstep(name: string, tags: Recipe['tags'], make: Recipe['make']): Recipe {
  return { name, type: 'footstep', tags, seconds: 0.12, volume: 0.22, pitchVariation: 2, make };
}

function jingle(type: string, seconds: number, signal: Signal): Recipe {
  return { name: type, type, seconds, volume: 0.4, make: () => signal };
}

/** Plays a short sound at each of these times. */
function at(starts: readonly number[], sound: (since: number, index: number) => number): Signal {
  return (t) => starts.reduce((sum, start, n) => sum + (t < start ? 0 : sound(t - start, n)), 0);
}

/** The partials of a church bell, as multiples of its note. */
const BELL = [0.5, 1, 1.19, 1.5, 2, 2.66];

export const SAMPLE_SOUNDS: readonly Recipe[] = [
  music('village', 14.4, line(flute, 0.3, VILLAGE_AIR), line(harp, 0.3, VILLAGE_CHORDS)),
  music('deep', 19.2, line(flute, 0.3, DEEP_AIR), line(harp, 0.6, DEEP_CHORDS)),
  music('king', 4.8, line(harp, 0.15, KING_AIR), line(reed, 0.15, KING_BASS)),
  {
    ...{ name: 'birds', type: 'ambience', seconds: 5, lowRate: 7000, volume: 0.06 },
    make: () =>
      at(
        [0.4, 0.55, 0.7, 2.9, 3.15],
        (t, n) => slide(t, n < 3 ? 2000 : 3100, 2600, 0.04) * struck(t, 0.03),
      ),
  },
  {
    ...{ name: 'drips', type: 'ambience', seconds: 5, lowRate: 5000, volume: 0.12 },
    make() {
      const drips = at(
        [0.3, 1.9, 2.3, 3.8],
        (t, n) => slide(t, 500, 1200 + 170 * n, 0.02) * struck(t, 0.03),
      );
      return (t) => drips(t) + 0.3 * drips(t - 0.21) + 0.1 * drips(t - 0.42);
    },
  },
  footstep('step_grass', { theme: 'village' }, (noise) => {
    const rustle = noise(() => 2200);
    return (t) => rustle(t) * sine(t / 0.24) * struck(t, 0.04);
  }),
  footstep('step_path', { terrain: 'path' }, (noise) => {
    const grit = noise(() => 3500);
    return (t) => grit(t) * (struck(t, 0.015) + 0.6 * struck(t - 0.04, 0.015));
  }),
  footstep(
    'step_bridge',
    { terrain: 'bridge' },
    () => (t) => slide(t, 330, 190, 0.01) * struck(t, 0.03),
  ),
  {
    ...{ name: 'push', type: 'push', seconds: 0.25, volume: 0.4 },
    make(noise) {
      const scrape = noise(() => 400);
      return (t) => scrape(t) * sine(t / 0.5) * (1 + 0.6 * sine(40 * t));
    },
  },
  jingle(
    'switch',
    0.16,
    at([0, 0.07], (t, n) => slide(t, 900, 300 + 200 * n, 0.005) * struck(t, 0.015)),
  ),
  jingle('chest', 0.6, notes([-2, 3, 7, 10], 0.08, 0.1)),
  jingle('checkpoint', 0.5, notes([7, 14], 0.12, 0.12)),
  {
    ...{ name: 'bell', type: 'win', seconds: 2.4, lowRate: 5000, volume: 0.5 },
    make: () =>
      at([0, 0.7], (t) =>
        BELL.reduce((sum, ratio) => sum + sine(523 * ratio * t) * struck(t, 0.45 / ratio), 0),
      ),
  },
];
