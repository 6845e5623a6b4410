import { own } from '@shared/collections';
import type { Point } from '@shared/math/geometry';
import { hashText } from '@shared/math/random';
import type { Behaviour, EntityKind } from '@shared/world/entity';
import type { ReactNode } from 'react';

/** Outlines on a grid of 24, as SVG paths, so that the page and the map's canvas draw the same. */
export const KIND_ICONS: Readonly<Record<string, string>> = {
  diamond: 'M12 3l9 9-9 9-9-9z',
  area: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  note: 'M4 4h16v11l-5 5H4zM20 15h-5v5M8 9h8M8 13h3',
  star: 'M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3L12 17.4l-5.6 3.1 1.2-6.3L3 9.8 9.2 9z',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  heart: 'M12 20l-7.5-8A4.7 4.7 0 0 1 12 6.5a4.7 4.7 0 0 1 7.5 5.5z',
  bolt: 'M14 3L5 14h6l-1 7 9-11h-6z',
  skull: 'M8 21v-4a8 8 0 1 1 8 0v4zM9 10v2M15 10v2M12 18v3',
  sword: 'M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4',
  shield: 'M12 3l8 3q0 11-8 15Q4 17 4 6z',
  key: 'M11 12a4 4 0 1 0-8 0 4 4 0 1 0 8 0h10v4M17 12v3',
  chest: 'M3 19v-9q0-5 5-5h8q5 0 5 5v9zM3 12h18M12 10v5',
  gem: 'M7 4h10l4 6-9 11-9-11zM3 10h18',
  door: 'M6 21V9a6 6 0 0 1 12 0v12zM14 13v2',
  person: 'M16 7a4 4 0 1 0-8 0 4 4 0 1 0 8 0M4 21q1-7 8-7t8 7',
  speech: 'M3 4h18v12H11l-5 5v-5H3z',
  sound: 'M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  flame: 'M12 3q1 4 5 8a6 6 0 1 1-10 0l3 2q-1-6 2-10z',
  eye: 'M2 12q10-13 20 0-10 13-20 0M14 12a2 2 0 1 0-4 0 2 2 0 1 0 4 0',
  tree: 'M12 3l8 13H4zM12 16v5',
};

const COLORS = [
  '#e58a8a',
  '#e5b06c',
  '#d6d66b',
  '#8fd47f',
  '#6fd6c3',
  '#7db7f5',
  '#b49af0',
  '#e591cf',
];
const BEHAVIOUR_ICONS: Partial<Record<Behaviour, string>> = {
  room: 'area',
  sound: 'sound',
  note: 'note',
  marker: 'flag',
  trigger: 'bolt',
  emitter: 'star',
};

export interface KindMark {
  /** `#rrggbb`. */
  readonly color: string;
  /** One of `KIND_ICONS`. Without one, the kind's initial stands for it. */
  readonly path?: string;
  readonly initial: string;
}

/** What marks a kind in the editor, with what it leaves unsaid filled in. */
export function kindMark({ name, plays, icon, color }: Omit<EntityKind, 'fields'>): KindMark {
  return {
    color: color ?? COLORS[hashText(name) % COLORS.length]!,
    path: own(KIND_ICONS, icon ?? (plays && BEHAVIOUR_ICONS[plays]) ?? ''),
    initial: ([...name][0] ?? '?').toUpperCase(),
  };
}

const INK = '#17161d';

/** A tile of the kind's colour with its icon, centred on a point. */
export function paintKindMark(
  context: CanvasRenderingContext2D,
  { color, path, initial }: KindMark,
  { x, y }: Point,
  side: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(side / 32, side / 32);
  context.translate(-12, -12);
  context.beginPath();
  context.roundRect(-4, -4, 32, 32, 8);
  context.fillStyle = color;
  context.fill();
  context.fillStyle = context.strokeStyle = INK;
  context.lineWidth = 2.2;
  context.lineCap = context.lineJoin = 'round';
  if (path) context.stroke(new Path2D(path));
  else {
    context.font = '700 20px "Inter Variable", sans-serif';
    context.textAlign = 'center';
    context.fillText(initial, 12, 19);
  }
  context.restore();
}

export function KindIcon({
  kind,
  size,
}: {
  readonly kind: Omit<EntityKind, 'fields'>;
  readonly size: number;
}): ReactNode {
  const { color, path, initial } = kindMark(kind);
  return (
    <svg width={size} height={size} viewBox="-4 -4 32 32" aria-hidden>
      <rect x={-4} y={-4} width={32} height={32} rx={8} fill={color} />
      {path ? (
        <path
          d={path}
          fill="none"
          stroke={INK}
          strokeWidth={2.2}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      ) : (
        <text x={12} y={19} fill={INK} fontSize={20} fontWeight={700} textAnchor="middle">
          {initial}
        </text>
      )}
    </svg>
  );
}
