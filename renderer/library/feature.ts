import type { Feature } from '../app/feature';

export const libraryFeature: Feature = { commands: [] };
