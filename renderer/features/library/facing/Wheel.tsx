import type { ProjectAsset } from '@shared/assets/asset';
import type { TagValues } from '@shared/assets/tags';
import { directionOf, FACING_DOWN } from '@shared/math/angle';
import { wrap } from '@shared/math/numbers';
import { COMPASS, facingName } from '@shared/tagging/compass';
import { turning } from '@shared/tagging/retag';
import { facingArcs, poseQuery, type Span } from '@shared/tagging/sweep';
import { useMemo, useState, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor, useProject } from '../../../editor/store';
import { dragEdit } from '../../../ui/drag';
import { takesSprites, useCarry } from '../selection/carry';
import { select, usePrimaryAsset } from '../selection/state';
import { seriesColor } from './colors';
import { FacingArrow } from './FacingArrow';
import { seatsOf, type Seat } from './seats';
import { facingAt, takeTurn } from './turning';

/** Radii, where the wheel's own is 100. */
const [INNER, RING, OUTER] = [56, 77, 98];

const takeOnRing = takesSprites((pointer, wheel) => {
  const facing = facingAt(wheel, pointer);
  return {
    label: 'Set facing',
    facing,
    apply: (tx, asset) => turning(tx.project, asset, false)(tx, facing),
  };
});

function placeAt(facing: number, radius: number): CSSProperties {
  const { x, y } = directionOf(facing);
  return { left: `${50 + (x * radius) / 2}%`, top: `${50 + (y * radius) / 2}%` };
}

function arcPath({ from, to }: Span): string {
  // An SVG arc cannot be a whole circle.
  const end = Math.min(to, from + 359.99);
  const large = Number(end - from > 180);
  const point = (facing: number, radius: number): string =>
    `${directionOf(facing).x * radius} ${directionOf(facing).y * radius}`;
  const outer = `A${OUTER} ${OUTER} 0 ${large} 0 ${point(end, OUTER)}`;
  const inner = `A${INNER} ${INNER} 0 ${large} 1 ${point(from, INNER)}`;
  return `M${point(from, OUTER)}${outer}L${point(end, INNER)}${inner}z`;
}

function describeWins(asset: ProjectAsset, arcs: readonly Span[]): string {
  const won = arcs.filter((arc) => arc.asset === asset);
  if (won.length === 0) return 'wins no facing';
  if (arcs.length === 1) return 'wins all round';
  return `wins ${won.map(({ from, to }) => `${wrap(from, 360)}° to ${to}°`).join(' and ')}`;
}

interface RingSpriteProps {
  readonly seat: Seat;
  readonly wins: string;
  readonly selected: boolean;
  readonly onPress: (event: PointerEvent) => void;
}

function RingSprite({ seat, wins, selected, onPress }: RingSpriteProps): ReactNode {
  const editor = useEditor();
  const { asset, at, facing, stacked } = seat;
  const state = `${facing === undefined ? 'no facing yet' : facingName(facing)}, ${wins}`;
  return (
    <div
      className="ring-sprite"
      style={placeAt(at, RING)}
      role="slider"
      tabIndex={0}
      title={`${asset.name}: ${state}`}
      aria-label={asset.name}
      aria-valuemin={0}
      aria-valuemax={360}
      aria-valuenow={facing}
      aria-valuetext={state}
      data-selected={selected || undefined}
      onPointerDown={onPress}
      onKeyDown={(event) => {
        const turned = takeTurn(event, facing);
        if (turned === undefined) return;
        select(editor, [asset.id]);
        editor.edit('Set Facing', (tx) => turning(editor.world, asset, false)(tx, turned));
      }}
    >
      <SpriteThumb asset={asset} size={48} />
      {stacked > 1 && <span className="cell-badge pose numeric">×{stacked}</span>}
    </div>
  );
}

interface WheelProps {
  readonly type: string;
  /** What the game is taken to want besides a facing. */
  readonly wanted: TagValues;
}

/** A type's sprites round a ring, each on the arc that the game's matcher gives it. */
export function Wheel({ type, wanted }: WheelProps): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const primary = usePrimaryAsset();

  const [pointed, setPointed] = useState(FACING_DOWN);
  const landing = useCarry((state) => state.landing?.facing);
  const arcs = useMemo(() => facingArcs(library, type, wanted), [library, type, wanted]);
  const seats = useMemo(
    () => seatsOf(library.ofType(type), arcs, wanted, primary),
    [library, type, arcs, wanted, primary],
  );
  // By name, so that neither colours nor the focus jump while a sprite goes round.
  const named = seats.toSorted((a, b) => a.asset.name.localeCompare(b.asset.name));
  const winner = library.match(poseQuery(library, type, { ...wanted, facing: pointed }));

  function press(event: PointerEvent, asset: ProjectAsset): void {
    const wheel = event.currentTarget.parentElement!;
    const turn = turning(editor.world, asset, true);
    select(editor, [asset.id]);
    dragEdit(editor.history, event, 'Set facing', (tx, at) => turn(tx, facingAt(wheel, at)));
  }

  return (
    <div
      ref={takeOnRing}
      className="wheel"
      role="group"
      aria-label="Facing wheel"

      onPointerMove={(event) => setPointed(facingAt(event.currentTarget, event, 1))}
    >
      <svg viewBox="-100 -100 200 200" aria-hidden>
        <circle className="track" r={RING} strokeWidth={OUTER - INNER} />
        {arcs.map((arc) => (
          <path
            key={arc.from}
            className={Object.hasOwn(arc.asset.tags, 'facing') ? 'arc' : 'arc untagged'}
            style={{ color: seriesColor(named.findIndex(({ asset }) => asset === arc.asset)) }}
            d={arcPath(arc)}
          />
        ))}
        <path className="pointer" transform={`rotate(${-pointed})`} d="M48 -4L55 0L48 4z" />
      </svg>
      {COMPASS.filter((facing) => !seats.some(({ at }) => at === facing)).map((facing) => (
        <span key={facing} className="empty-seat" style={placeAt(facing, RING)}>
          <FacingArrow facing={facing} size={14} />
        </span>
      ))}
      {landing !== undefined && <span className="landing" style={placeAt(landing, RING)} />}
      {named.map((seat) => (
        <RingSprite
          key={seat.asset.id}
          seat={seat}
          wins={describeWins(seat.asset, arcs)}
          selected={seat.asset === primary}
          onPress={(event) => press(event, seat.asset)}
        />
      ))}
      <div className="wheel-hub">
        {winner && <SpriteThumb asset={winner} size={80} />}
        <span className="truncate">{winner?.name ?? `No ${type} art`}</span>
        <span className="muted numeric">at {pointed}°</span>
      </div>
    </div>
  );
}
