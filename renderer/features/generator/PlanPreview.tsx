import { placeKey } from '@shared/generate/layout';
import type { Plan } from '@shared/generate/plan';
import type { Plot } from '@shared/generate/plot';
import type { Size } from '@shared/math/geometry';
import { Pin } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useProject } from '../../editor/store';
import { useDeviceSize } from '../../ui/pixelCanvas';
import { legendOf, type Mark } from './marks';
import { boundsOf, sketchFloor, sketchOrigin, sketchScale } from './sketch';

const MOST_FLOORS = 16;
/** Beyond this many, rooms are too small to point at. */
const MOST_PINNABLE = 600;
/** Of the space that the floors share, less their captions. */
const ASPECT = 1.6;

interface PreviewProps {
  readonly plan: Plan;
  readonly pins: readonly Plot[];
  readonly onPins: (pins: readonly Plot[]) => void;
}

interface FloorSketchProps extends PreviewProps {
  readonly z: number;
  /** The sizes of all the floors on show, which share one scale. */
  readonly sizes: readonly Size[];
}

function FloorSketch({ plan, pins, onPins, z, sizes }: FloorSketchProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useDeviceSize(canvas);
  const settings = useProject((project) => project.settings);
  const scale = sketchScale(sizes, size);
  useEffect(() => {
    sketchFloor(canvas.current!.getContext('2d')!, settings, plan, z, scale, size.ratio);
  }, [settings, plan, z, scale, size]);

  const origin = sketchOrigin(boundsOf(plan, z), size, scale);
  const pinButton = (room: Plot, index: number): ReactNode => {
    if (room.place.z !== z) return undefined;
    const others = pins.filter(({ place }) => placeKey(place) !== placeKey(room.place));
    const isPinned = others.length < pins.length;
    const name = room.prefab ? `room ${index + 1}, ${room.prefab.stamp.name}` : `room ${index + 1}`;
    const { x, y, width, height } = room.area;
    return (
      <button
        key={placeKey(room.place)}
        type="button"
        className="generator-room"
        aria-label={`Pin ${name}`}
        aria-pressed={isPinned}
        style={{
          left: (origin.x + x * scale) / size.ratio,
          top: (origin.y + y * scale) / size.ratio,
          width: (width * scale) / size.ratio,
          height: (height * scale) / size.ratio,
        }}
        onClick={() => onPins(isPinned ? others : [...pins, room])}
      >
        <Pin size={12} />
        {room.prefab && <span>{room.prefab.stamp.name}</span>}
      </button>
    );
  };
  return (
    <figure>
      <figcaption className="muted">Floor {z}</figcaption>
      <div className="generator-sketch">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`Plan of floor ${z}`}
          width={size.width}
          height={size.height}
        />
        {plan.interiors.length <= MOST_PINNABLE && plan.interiors.map(pinButton)}
      </div>
    </figure>
  );
}

/** The number of columns that lets the floors be drawn largest. */
function bestColumns(sizes: readonly Size[]): number {
  const widest = Math.max(...sizes.map(({ width }) => width));
  const tallest = Math.max(...sizes.map(({ height }) => height));
  const scaleWith = (columns: number): number =>
    Math.min(ASPECT / columns / widest, 1 / Math.ceil(sizes.length / columns) / tallest);
  return [1, 2, 3, 4].reduce((best, each) => (scaleWith(each) > scaleWith(best) ? each : best));
}

function LegendEntry({ label, path, color }: Mark): ReactNode {
  return (
    <li className="row">
      <svg width={12} height={12} viewBox="-1.4 -1.4 2.8 2.8" aria-hidden>
        <path d={path} fill={`var(--${color})`} />
      </svg>
      {label}
    </li>
  );
}

export function PlanPreview(props: PreviewProps): ReactNode {
  const { plan } = props;
  const shown = Math.min(plan.options.floors, MOST_FLOORS);
  const sizes = useMemo(
    () => Array.from({ length: shown }, (_, z) => boundsOf(plan, z)),
    [plan, shown],
  );
  const columns = bestColumns(sizes);
  return (
    <div className="stack grow">
      <div
        className="generator-floors grow"
        style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
      >
        {sizes.map((_, z) => (
          <FloorSketch key={z} {...props} z={z} sizes={sizes} />
        ))}
      </div>
      <ul className="generator-legend row muted">
        {legendOf(plan).map((mark) => (
          <LegendEntry key={mark.label} {...mark} />
        ))}
        {shown < plan.options.floors && <li>Only the lowest {shown} floors are shown</li>}
      </ul>
    </div>
  );
}
