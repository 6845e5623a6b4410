import { transact } from '@shared/document/transaction';
import { InputError } from '@shared/errors';
import { addFloor, freeFloor, type MapChoices } from '@shared/formats/tiled/add/floor';
import { imagesOf, type TiledMap } from '@shared/formats/tiled/model';
import { Cancelled, invoke } from '../app/ipc';
import { useView } from '../app/view';
import { currentDocument, currentProject } from '../document/store';
import { zoomToFit } from '../painter/camera';
import { showFloor } from '../painter/state';

const LABEL = 'Import Tiled Map';

/** A map that the main process has read. Its cells are still there. */
export interface OfferedMap {
  readonly token: number;
  readonly map: TiledMap;
  readonly slabs: number;
}

/** Tries the import on a copy, since what fits depends on the project too. */
export function foreseeLosses(map: TiledMap): string[] {
  const copy = currentProject().clone();
  const paths = new Map(Array.from(imagesOf(map), (file) => [file, file]));
  return transact(copy, (tx) => addFloor(tx, map, paths, { floor: freeFloor(copy, map) })).leftOut;
}

/** One undo step. The cells come a slab at a time, so the window keeps running under a large map. */
export async function addMap(
  { token, map, slabs }: OfferedMap,
  choices: MapChoices,
  signal: AbortSignal,
  onProgress: (slabsDone: number) => void,
): Promise<void> {
  const { history } = currentDocument();
  const paths = await invoke('tiled.place', token);
  if (signal.aborted) throw new Cancelled();
  const gesture = history.begin(LABEL);
  try {
    const { fill } = addFloor(gesture.tx, map, paths, choices);
    gesture.tx.flush();
    for (let index = 0; index < slabs; index++) {
      const slab = await invoke('tiled.slab', { token, index });
      if (signal.aborted) throw new Cancelled();
      if (!gesture.active) {
        throw new InputError(`"${map.name}" came in only in part. Undo, and import it again.`);
      }
      fill(slab);
      gesture.tx.flush();
      onProgress(index + 1);
    }
    gesture.commit();
  } finally {
    gesture.cancel();
  }
  useView.setState({ mode: 'map' });
  showFloor(choices.floor);
  zoomToFit();
}
