export const tiledChannels = {};

export type TiledEvents = Record<never, never>;
