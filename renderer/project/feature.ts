import type { Feature } from '../app/feature';

export const projectFeature: Feature = { commands: [] };
