import type { Feature } from '../app/feature';

export const importingFeature: Feature = { commands: [] };
