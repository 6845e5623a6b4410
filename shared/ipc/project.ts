export const projectChannels = {};

export type ProjectEvents = Record<never, never>;
