import type { imagesChannels } from '@shared/ipc/images';
import type { HandlerFactory } from './context';

export const imagesHandlers: HandlerFactory<typeof imagesChannels> = () => ({});
