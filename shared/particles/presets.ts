import type { Curve, Effect } from '../assets/effect';

function curve<V>(...stops: readonly (readonly [number, V])[]): Curve<V> {
  return stops.map(([at, value]) => ({ at, value }));
}

const PLAIN = { period: 1, variation: 0.5, direction: 90, lift: 0, gravity: 0, drag: 0 };

/** What a new effect starts from. */
// prettier-ignore
export const PRESETS = {
  embers: {
    ...PLAIN, mode: 'rate', count: 14, life: 1.8, speed: 1.1, variation: 0.6, spread: 80,
    radius: 0.2, gravity: -0.9, drag: 1, size: 0.13, glows: true,
    sizes: curve([0, 1], [1, 0.4]),
    opacities: curve([0, 1], [0.7, 1], [1, 0]),
    colors: curve([0, '#fff2b0'], [0.35, '#ff9a2e'], [1, '#c22f1a']),
  },
  dust: {
    ...PLAIN, mode: 'burst', count: 5, life: 0.5, speed: 1.6, spread: 220,
    radius: 0.12, gravity: -0.6, drag: 5, size: 0.25,
    sizes: curve([0, 0.5], [0.4, 1], [1, 0.6]),
    opacities: curve([0, 0.6], [1, 0]),
    colors: curve([0, '#d8cdb8'], [1, '#9b9184']),
  },
  splash: {
    ...PLAIN, mode: 'burst', count: 14, life: 0.5, speed: 4.2, variation: 0.4, spread: 100,
    radius: 0.18, gravity: 16, size: 0.14,
    sizes: curve([0, 1], [1, 0.5]),
    opacities: curve([0, 1], [0.75, 0.9], [1, 0]),
    colors: curve([0, '#ffffff'], [0.4, '#b5e6ff'], [1, '#5aa5e6']),
  },
  sparks: {
    ...PLAIN, mode: 'burst', count: 18, life: 0.4, speed: 8, variation: 0.6, spread: 360,
    radius: 0.05, lift: 0.3, gravity: 6, drag: 6, size: 0.14, glows: true,
    sizes: curve([0, 1], [1, 0.4]),
    opacities: curve([0, 1], [0.7, 1], [1, 0]),
    colors: curve([0, '#ffffff'], [0.3, '#ffe066'], [1, '#ff7a29']),
  },
  smoke: {
    ...PLAIN, mode: 'rate', count: 9, life: 2.6, speed: 0.9, variation: 0.35, spread: 45,
    radius: 0.15, gravity: -0.3, drag: 0.5, size: 0.8,
    sizes: curve([0, 0.25], [1, 1]),
    opacities: curve([0, 0], [0.15, 0.5], [1, 0]),
    colors: curve([0, '#77727f'], [1, '#b9b5c2']),
  },
  fire: {
    ...PLAIN, mode: 'rate', count: 45, life: 0.7, speed: 0.8, variation: 0.45, spread: 50,
    radius: 0.18, gravity: -2.5, drag: 1, size: 0.4, glows: true,
    sizes: curve([0, 0.7], [0.2, 1], [1, 0.15]),
    opacities: curve([0, 0.9], [0.7, 0.8], [1, 0.2]),
    colors: curve([0, '#fff0a0'], [0.3, '#ffa630'], [0.7, '#e2441e'], [1, '#5c2323']),
  },
  glitter: {
    ...PLAIN, mode: 'burst', count: 12, life: 0.8, speed: 2.2, spread: 360,
    radius: 0.25, lift: 0.2, gravity: -2, drag: 4, size: 0.19, glows: true,
    sizes: curve([0, 0.4], [0.25, 1], [1, 0.3]),
    opacities: curve([0, 1], [0.6, 1], [1, 0]),
    colors: curve([0, '#ffffff'], [0.5, '#ffe9a3'], [1, '#8fe3d0']),
  },
} as const satisfies Record<string, Effect>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
