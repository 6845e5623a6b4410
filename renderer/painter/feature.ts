import type { Feature } from '../app/feature';

export const painterFeature: Feature = { commands: [] };
