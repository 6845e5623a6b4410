import type { Passage, Progression, Room } from '@shared/check/progression';
import type { Spot } from '@shared/logic/rulebook';
import type { Point, Rect } from '@shared/math/geometry';
import {
  ArrowDownToLine,
  ArrowUpDown,
  ChevronsRight,
  CornerRightDown,
  Flag,
  KeyRound,
  Lock,
  Orbit,
  Swords,
  ToggleRight,
  UserRound,
} from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { passageText, prizeText, type GraphLayout } from './graphLayout';

const PRIZE_ICONS = { item: KeyRound, switch: ToggleRight, fight: Swords, exit: Flag };
const VIA_ICONS = {
  stairs: ArrowUpDown,
  portal: Orbit,
  pit: ArrowDownToLine,
  ledge: CornerRightDown,
  conveyor: ChevronsRight,
};

interface Pointing {
  /** The name of the variable under the pointer. All that gives or needs it is lit. */
  readonly lit?: string;
  readonly onLight: (label: string | undefined) => void;
  readonly onGo: (spot: Spot) => void;
}

function RoomCard({
  room: { at, stage, isStart, prizes },
  title,
  box: { x, y, width, height },
  lit,
  onLight,
  onGo,
}: Pointing & { readonly room: Room; readonly title: string; readonly box: Rect }): ReactNode {
  return (
    <div
      className={`graph-room ${stage ? '' : 'is-shut'}`}
      style={{ left: x, top: y, width, height }}
    >
      <button
        type="button"
        className="graph-title"
        title={`${title}, on floor ${at.z}: ${stage ? `opens at stage ${stage}` : 'never opens'}`}
        onClick={() => onGo(at)}
      >
        <span className="graph-stage numeric">{stage ?? '×'}</span>
        <span className="truncate">{title}</span>
      </button>
      {isStart && (
        <span className="graph-prize is-start">
          <UserRound size={12} />
          start
        </span>
      )}
      {prizes.map((prize, index) => {
        const Icon = PRIZE_ICONS[prize.kind];
        return (
          <button
            key={index}
            type="button"
            className={`graph-prize is-${prize.kind} ${prize.label === lit ? 'is-lit' : ''}`}
            onPointerEnter={() => onLight(prize.label)}
            onPointerLeave={() => onLight(undefined)}
            onClick={() => onGo(prize.at)}
          >
            <Icon size={12} />
            <span className="truncate">{prizeText(prize)}</span>
          </button>
        );
      })}
    </div>
  );
}

function PassageTag({
  passage,
  middle,
  lit,
  onLight,
  onGo,
}: Pointing & { readonly passage: Passage; readonly middle: Point }): ReactNode {
  const { lock, needs, via, at, isOneWay } = passage;
  const Icon = lock ? Lock : via && VIA_ICONS[via];
  if (!Icon) return null;
  return (
    <button
      type="button"
      className={`graph-tag ${lock ? 'is-lock' : ''} ${lit && needs.includes(lit) ? 'is-lit' : ''}`}
      style={{ left: middle.x, top: middle.y }}
      title={[lock && `needs ${lock}`, via, isOneWay && 'one way'].filter(Boolean).join(', ')}
      onPointerEnter={() => onLight(needs[0])}
      onPointerLeave={() => onLight(undefined)}
      onClick={() => onGo(at)}
    >
      <Icon size={11} />
      <span className="truncate">{passageText(passage)}</span>
    </button>
  );
}

interface GraphProps {
  readonly progression: Progression;
  readonly titles: readonly string[];
  readonly layout: GraphLayout;
  readonly onGo: (spot: Spot) => void;
}

/** A part of the graph. A line that runs off its right edge goes on at the left of the next. */
function Band({
  progression: { rooms, passages },
  titles,
  layout,
  area,
  ...pointing
}: GraphProps & Pointing & { readonly area: Rect }): ReactNode {
  const arrow = useId();
  const holds = ({ x }: Point): boolean => x >= area.x && x < area.x + area.width;
  return (
    <div className="graph-band" style={{ width: area.width, height: area.height }}>
      <div style={{ left: -area.x, top: -area.y }}>
        <svg width={layout.width} height={layout.height} aria-hidden>
          <marker
            id={arrow}
            viewBox="0 0 8 8"
            refX={8}
            refY={4}
            markerWidth={6}
            markerHeight={6}
            orient="auto"
          >
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {passages.map(({ lock, isOneWay }, index) => (
            <path
              key={index}
              className={isOneWay ? 'is-one-way' : lock ? 'is-lock' : undefined}
              d={layout.passages[index]!.path}
              markerEnd={isOneWay ? `url(#${arrow})` : undefined}
            />
          ))}
        </svg>
        {layout.rooms.map(
          (box, index) =>
            holds(box) && (
              <RoomCard
                key={index}
                room={rooms[index]!}
                title={titles[index]!}
                box={box}
                {...pointing}
              />
            ),
        )}
        {layout.passages.map(
          ({ middle }, index) =>
            holds(middle) && (
              <PassageTag key={index} passage={passages[index]!} middle={middle} {...pointing} />
            ),
        )}
      </div>
    </div>
  );
}

export function ProgressionGraph({
  bands,
  zoom,
  ...graph
}: GraphProps & { readonly bands: readonly Rect[]; readonly zoom: number }): ReactNode {
  const [lit, setLit] = useState<string>();
  return (
    <div className="graph" style={{ zoom }}>
      {bands.map((area, index) => (
        <Band key={index} area={area} lit={lit} onLight={setLit} {...graph} />
      ))}
    </div>
  );
}
