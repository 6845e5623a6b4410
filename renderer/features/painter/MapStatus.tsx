import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePainter } from '../../editor/map/state';
import { useMapStatus } from '../../editor/map/status';

function formatZoom(zoom: number): string {
  return `${zoom < 0.1 ? Number((zoom * 100).toPrecision(2)) : Math.round(zoom * 100)}%`;
}

export function MapStatus(): ReactNode {
  const hover = usePainter((state) => state.hover);
  const z = usePainter((state) => state.z);
  const zoom = usePainter((state) => state.camera.zoom);
  const hint = useMapStatus((status) => status.hint);
  const warning = useMapStatus((status) => status.refusal ?? status.notice);
  return (
    <>
      <span className="map-cell numeric" data-testid="map-cell" title="Cell x, y and floor">
        {hover ? `${hover.x}, ${hover.y}, ${z}` : `Floor ${z}`}
      </span>
      <span className="map-zoom numeric" title="Zoom">
        {formatZoom(zoom)}
      </span>
      {warning && <TriangleAlert size={13} className="tone-warning" />}
      <span
        className={warning ? 'truncate tone-warning' : 'truncate'}
        data-testid="map-hint"
        role="status"
      >
        {warning ?? hint}
      </span>
    </>
  );
}
