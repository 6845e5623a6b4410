import type { Feature } from '../app/feature';

export const problemsFeature: Feature = { commands: [] };
