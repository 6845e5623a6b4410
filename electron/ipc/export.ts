import type { exportChannels } from '@shared/ipc/export';
import type { HandlerFactory } from './context';

export const exportHandlers: HandlerFactory<typeof exportChannels> = () => ({});
