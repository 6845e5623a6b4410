import { Circle, Diamond, Square, Triangle } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Plan } from '@shared/generate/plan';
import type { Size } from '@shared/math/geometry';
import { useDeviceSize } from '../../ui/pixelCanvas';
import { boundsOf, MARK_TOKENS, sketchFloor, sketchScale } from './sketch';

const MOST_FLOORS = 16;
/** Of the space that the floors share, less their captions. */
const ASPECT = 1.6;

interface FloorSketchProps {
  readonly plan: Plan;
  readonly z: number;
  /** The sizes of all the floors on show, which share one scale. */
  readonly sizes: readonly Size[];
}

function FloorSketch({ plan, z, sizes }: FloorSketchProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useDeviceSize(canvas);
  useEffect(() => {
    sketchFloor(canvas.current!.getContext('2d')!, plan, z, sketchScale(sizes, size), size.ratio);
  }, [plan, z, sizes, size]);
  return (
    <figure>
      <figcaption className="muted">Floor {z}</figcaption>
      <canvas
        ref={canvas}
        role="img"
        aria-label={`Plan of floor ${z}`}
        width={size.width}
        height={size.height}
      />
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

const LEGEND = [
  { label: 'Start', icon: Circle, token: MARK_TOKENS.start, size: 10 },
  { label: 'Exit', icon: Circle, token: MARK_TOKENS.exit, size: 10 },
  { label: 'Stairs', icon: Triangle, token: MARK_TOKENS.stairs, size: 10 },
  { label: 'Key', icon: Diamond, token: 'text-muted', size: 10 },
  { label: 'Door', icon: Square, token: 'text-muted', size: 10 },
  { label: 'Monster', icon: Circle, token: MARK_TOKENS.monster, size: 6 },
];

export function PlanPreview({ plan }: { readonly plan: Plan }): ReactNode {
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
          <FloorSketch key={z} plan={plan} z={z} sizes={sizes} />
        ))}
      </div>
      <ul className="generator-legend row muted">
        {LEGEND.map(({ label, icon: Icon, token, size }) => (
          <li key={label} className="row">
            <Icon size={size} strokeWidth={0} fill={`var(--${token})`} />
            {label}
          </li>
        ))}
        {shown < plan.options.floors && <li>Only the lowest {shown} floors are shown</li>}
      </ul>
    </div>
  );
}
