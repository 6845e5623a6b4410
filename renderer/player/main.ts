// The player of a web build. The page's own script loads it, with the first pieces of the pack.
import { openPackBy } from '@shared/pack/pack';
import type { WebBuild } from '@shared/pack/webBuild';
import type { Downloads } from './downloads';
import { pieceSource } from './pieceSource';
import { Player } from './player';
import { SaveSlot } from './saves';
import type { Carrier } from './scripts';

export type StartPlayer = (build: WebBuild, downloads: Downloads) => Promise<void>;

const start: StartPlayer = async (build, downloads) => {
  const player = new Player(new SaveSlot(build, location.pathname));
  downloads.changed.subscribe(() => player.game.setStalled(downloads.awaited.size > 0));
  try {
    const source = pieceSource(build.pieces, downloads);
    const pack = await openPackBy(() => source, source);
    await pack.prefetchHero();
    await player.open(pack);
  } catch (error) {
    return player.failed(error);
  }
  // One at a time, which leaves room on the line for a piece that the game asks for.
  for (const piece of build.pieces) await downloads.get(piece);
};

(document.currentScript as Carrier).payload = start;
