import type { Feature } from '../app/feature';

export const tiledFeature: Feature = { commands: [] };
