export const exportChannels = {};

export type ExportEvents = Record<never, never>;
