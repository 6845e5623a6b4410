import type { Feature } from '../app/feature';

export const previewFeature: Feature = { commands: [] };
