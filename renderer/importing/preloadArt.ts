import { filesOf } from '@shared/importing/follow';
import type { OpenDocument } from '../document/store';

/** With more files than this, the first screen is unlikely to show most of them. */
const FEW_FILES = 16;

/** Has a few sheets decoded while the workspace is laid out, so that its first frames have art. */
export function preloadArt({ world, sprites }: OpenDocument): void {
  const files = filesOf(world.assets.values());
  if (files.size <= FEW_FILES) for (const file of files) sprites.pages(file);
}
