import type { Feature } from '../app/feature';

export const exportingFeature: Feature = { commands: [] };
