import { appChannels, type AppEvents } from './app';
import type { RequestOf, ResponseOf } from './channel';
import { checkChannels } from './check';
import { exportChannels, type ExportEvents } from './export';
import { imagesChannels, type ImagesEvents } from './images';
import { importChannels, type ImportEvents } from './import';
import { projectChannels, type ProjectEvents } from './project';

/** Every call that the renderer can make. */
export const channels = {
  ...appChannels,
  ...projectChannels,
  ...imagesChannels,
  ...exportChannels,
  ...importChannels,
  ...checkChannels,
};

export type ChannelName = keyof typeof channels;
export type Request<N extends ChannelName> = RequestOf<(typeof channels)[N]>;
export type Response<N extends ChannelName> = ResponseOf<(typeof channels)[N]>;

/** Everything that the main process tells the renderer unasked. */
export type Events = AppEvents & ProjectEvents & ImagesEvents & ExportEvents & ImportEvents;
