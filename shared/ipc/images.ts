export const imagesChannels = {};

export type ImagesEvents = Record<never, never>;
