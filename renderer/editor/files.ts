import type { UnreadFile } from '@shared/document/project';
import type { ArtChanges } from '@shared/ipc/images';
import type { FilesState } from '@shared/ipc/project';
import { MAIN_MAP } from '@shared/world/map';
import type { GameWorld } from '@shared/world/source';
import { editorStore, useProject } from './store';

/** How the open project stands on disk. */
export const filesStore = editorStore<FilesState>({
  marked: [],
  offersGitSetup: false,
  damaged: [],
  renumbered: [],
  backups: [],
  saving: false,
  behindDisk: false,
});
export const useProjectFiles = filesStore.use;

interface LostArt {
  /** The source files that assets name but the project folder lacks. */
  readonly files: ReadonlySet<string>;
  readonly ruined: ArtChanges['ruined'];
}

export const missingStore = editorStore<LostArt>({ files: new Set(), ruined: [] });
export const useMissingFiles = missingStore.use;

/** The floors of the map in view whose files could not be read. */
export function useDamagedFloors(): UnreadFile[] {
  useProjectFiles((files) => files.damaged);
  return useProject((project) => project).unreadFloors;
}

export function damagedFloorTitle(
  { floor, floorName, map }: UnreadFile,
  world?: GameWorld,
): string {
  const where =
    world && world.maps.length > 1 ? ` of ${world.inMap(map ?? MAIN_MAP).map.name}` : '';
  return `${floorName || `Floor ${floor}`}${where} is damaged`;
}
