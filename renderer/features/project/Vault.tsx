import type { ReactNode } from 'react';

const [WIDTH, HEIGHT] = [96, 120];
const CENTRE = WIDTH / 2;
const HORIZON = 74;

/** An arch of whole pixels that stands on `base`, as a path. */
function arch(radius: number, spring: number, base: number): string {
  const rows = Array.from({ length: radius }, (_, row) => {
    const half = Math.round(Math.sqrt(radius ** 2 - (radius - row - 0.5) ** 2));
    return `M${CENTRE - half} ${spring - radius + row}h${2 * half}v1h${-2 * half}z`;
  });
  return `${rows.join('')}M${CENTRE - radius} ${spring}h${2 * radius}V${base}h${-2 * radius}z`;
}

/** From the nearest bay to the farthest, which the light fills. */
const BAYS = [42, 32, 24, 17, 12, 8].map((radius, index) => ({
  outer: arch(radius, HORIZON - Math.round(radius * 0.45), HORIZON + radius),
  inner: arch(radius - 2, HORIZON - Math.round(radius * 0.45), HORIZON + radius - 2),
  light: [7, 13, 24, 40, 62, 96][index]!,
}));

const MORTAR = Array.from({ length: HEIGHT / 6 }, (_, course) => {
  const joints = Array.from(
    { length: 8 },
    (_, n) => `M${n * 12 + (course % 2) * 6 + 3} ${course * 6}h1v6h-1z`,
  );
  return `M0 ${course * 6}h${WIDTH}v1H0z${joints.join('')}`;
}).join('');

/** A band down the floor from row `top`, which widens by `spread` pixels a row on each side. */
function beam(top: number, rows: number, half: number, spread: number): string {
  return Array.from({ length: rows }, (_, row) => {
    const reach = Math.round(half + row * spread);
    return `M${CENTRE - reach} ${top + row}h${2 * reach}v1h${-2 * reach}z`;
  }).join('');
}

const GLOW = beam(HORIZON + 6, HEIGHT - HORIZON - 6, 6, 0.85);
const SHADOW = beam(89, HEIGHT - 89, 3, 0.3);
const HERO = [
  '...###....',
  '..#####...',
  '..#####..#',
  '..#####..#',
  '...###...#',
  '.#######.#',
  '.#######.#',
  '.#########',
  '########.#',
  '########..',
  '########..',
  '#######...',
  '..##.##...',
  '..##.##...',
  '..##.##...',
]
  .flatMap((row, y) =>
    [...row].map((dot, x) => (dot === '#' ? `M${43 + x} ${74 + y}h1v1h-1z` : '')),
  )
  .join('');

const lit = (percent: number): string =>
  `color-mix(in oklab, var(--ember) ${percent}%, var(--stone))`;

/** A vaulted passage with a light at its end. */
export function Vault(): ReactNode {
  return (
    <svg
      className="vault"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      shapeRendering="crispEdges"
      aria-hidden
    >
      <rect width={WIDTH} height={HEIGHT} fill="var(--stone)" />
      <path d={MORTAR} fill="var(--void)" opacity={0.45} />
      {BAYS.map(({ outer, inner, light }) => (
        <g key={light}>
          <path d={outer} fill={lit(Math.min(100, light + 9))} />
          <path d={inner} fill={lit(light - 4)} />
        </g>
      ))}
      <path d={GLOW} fill="var(--ember)" opacity={0.2} />
      <path d={SHADOW} fill="var(--stone)" opacity={0.7} />
      <path d={HERO} fill="var(--stone)" />
    </svg>
  );
}
