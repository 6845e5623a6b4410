import type { Feature } from '../app/feature';

export const generatorFeature: Feature = { commands: [] };
