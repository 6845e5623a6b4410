import type { projectChannels } from '@shared/ipc/project';
import type { HandlerFactory } from './context';

export const projectHandlers: HandlerFactory<typeof projectChannels> = () => ({});
