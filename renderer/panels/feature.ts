import type { Feature } from '../app/feature';

export const panelsFeature: Feature = { commands: [] };
