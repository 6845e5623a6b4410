import type { checkChannels } from '@shared/ipc/check';
import { LiveCheck } from '../inspecting/liveCheck';
import type { HandlerFactory } from './context';

export const checkHandlers: HandlerFactory<typeof checkChannels> = ({ sessions }) => {
  let live = sessions.current && new LiveCheck(sessions.current.project);
  sessions.changed.subscribe((session) => {
    live?.abandon();
    live = session && new LiveCheck(session.project);
  });
  return {
    'check.run': ({ map, ...art }) =>
      live?.run(map, { ...art, damaged: sessions.require().damaged }),
    'check.reach': (area) => live?.reach(area),
    'check.solution': () => live?.solution(),
    'check.progression': () => live?.progression(),
    'check.rehearse': () => live?.rehearse(),
  };
};
