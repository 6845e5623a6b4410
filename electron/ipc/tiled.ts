import type { tiledChannels } from '@shared/ipc/tiled';
import type { HandlerFactory } from './context';

export const tiledHandlers: HandlerFactory<typeof tiledChannels> = () => ({});
