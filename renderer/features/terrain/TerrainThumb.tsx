import { useCallback, type ReactNode } from 'react';
import type { DrawList } from '@shared/draw/drawList';
import { drawLooseTerrain } from '@shared/draw/terrainArt';
import { contains } from '@shared/math/geometry';
import { Terrain, type TerrainRow } from '@shared/world/terrain';
import { usePainter } from '../../editor/map/state';
import { useProject } from '../../editor/store';
import { Thumb } from '../../editor/Thumb';

interface TerrainThumbProps {
  readonly row: TerrainRow;
  readonly size: number;
  /** How many cells it shows each way. */
  readonly cells?: number;
}

/** A patch of a terrain, as the floor on show would draw it. */
export function TerrainThumb({ row, size, cells = 1 }: TerrainThumbProps): ReactNode {
  const z = usePainter((state) => state.z);
  const theme = useProject((project) => project.floor(z)?.theme);
  const library = useProject((project) => project.library);
  const draw = useCallback(
    (list: DrawList) => {
      const area = { x: 0, y: 0, width: cells, height: cells };
      drawLooseTerrain(
        list,
        area,
        (x, y) => (contains(area, x, y) ? row.value : Terrain.Floor),
        () => theme,
      );
    },
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the list reads the library
    [row, cells, theme, library],
  );
  return (
    <span className="terrain-thumb" data-invisible={row.invisible} style={{ color: row.color }}>
      <Thumb size={size} draw={draw} />
    </span>
  );
}
