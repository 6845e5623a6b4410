import { getOrCreate } from '../collections';
import type { Place } from '../math/geometry';
import { plural } from '../words';
import type { GameWorld } from '../world/source';

export type Severity = 'error' | 'warning' | 'note';

/** The codes are public: scripts read them from `check --json`. Problems are listed in this order. */
const SEVERITIES = {
  'damaged-file': 'error',
  'missing-file': 'error',
  'ruined-art': 'error',
  'no-hero-start': 'error',
  'hero-start-blocked': 'error',
  'unpaired-stair': 'error',
  'broken-reference': 'error',
  'key-behind-door': 'error',
  'exit-unreachable': 'error',
  unfinishable: 'warning',
  'soft-lock': 'warning',
  'not-proved': 'warning',
  'sure-death': 'warning',
  'floor-unreachable': 'warning',
  'area-unreachable': 'warning',
  'door-without-key': 'warning',
  'never-given': 'warning',
  'portal-without-target': 'warning',
  'stair-blocked': 'warning',
  'stair-trap': 'warning',
  'extra-hero-start': 'warning',
  'entity-in-wall': 'warning',
  'entity-without-floor': 'warning',
  'unknown-kind': 'warning',
  'unknown-terrain': 'warning',
  'shared-symbol': 'warning',
  'bad-condition': 'warning',
  'invalid-field': 'warning',
  'unknown-field': 'warning',
  'broken-list-item': 'warning',
  'map-unreachable': 'note',
  'crate-may-jam': 'note',
  'lock-bypassed': 'note',
  'item-unreachable': 'note',
  'item-not-needed': 'note',
  'patrol-through-wall': 'note',
  'missing-art': 'note',
  'mixed-art': 'note',
} as const satisfies Record<string, Severity>;

export type ProblemCode = keyof typeof SEVERITIES;

export const CODES = Object.keys(SEVERITIES) as ProblemCode[];

export function severityOf(code: ProblemCode): Severity {
  return SEVERITIES[code];
}

export interface Problem {
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
  /** The name of its map. Null for a problem of the whole project. */
  readonly map: string | null;
  /** Null where the problem has no place. */
  readonly floor: number | null;
  readonly x: number | null;
  readonly y: number | null;
  /** The id of the entity that it is about. */
  readonly entity?: string;
  /** The file that it is about, relative to the project folder. */
  readonly file?: string;
  /** The name of the field that it is about. */
  readonly field?: string;
}

/** An entity will do: its id and its cell are taken. */
export interface Subject extends Partial<Place> {
  readonly id?: string;
  /** The name of its map, where that is not the map of the findings. */
  readonly map?: string;
  readonly file?: string;
  readonly field?: string;
}

/** Beyond so many problems of one code, the rest are only counted. */
export const MOST_OF_A_CODE = 1000;

function problemOf(
  code: ProblemCode,
  message: string,
  map: string | null,
  { x, y, z, id, file, field }: Subject,
): Problem {
  return {
    severity: SEVERITIES[code],
    code,
    message,
    map,
    floor: z ?? null,
    x: x === undefined ? null : Math.floor(x),
    y: y === undefined ? null : Math.floor(y),
    ...(id !== undefined && { entity: id }),
    ...(file !== undefined && { file }),
    ...(field !== undefined && { field }),
  };
}

function byPlace(a: Problem, b: Problem): number {
  return (a.floor ?? 0) - (b.floor ?? 0) || (a.y ?? 0) - (b.y ?? 0) || (a.x ?? 0) - (b.x ?? 0);
}

/** The problems of the map of a name, or else of the whole project. */
export class Findings {
  private readonly byCode = new Map<ProblemCode, { kept: Problem[]; count: number }>();

  constructor(private readonly map: string | null = null) {}

  /** By code, then in the order given, then by place. */
  static list(all: readonly Findings[]): Problem[] {
    return CODES.flatMap((code) => {
      const groups = all.flatMap(({ byCode }) => byCode.get(code) ?? []);
      const listed = groups.flatMap(({ kept }) => kept.sort(byPlace)).slice(0, MOST_OF_A_CODE);
      const more = groups.reduce((sum, { count }) => sum + count, 0) - listed.length;
      return more > 0
        ? [...listed, problemOf(code, `And ${more} more of this kind.`, null, {})]
        : listed;
    });
  }

  add(code: ProblemCode, message: string, subject: Subject = {}): void {
    const group = getOrCreate(this.byCode, code, () => ({ kept: [] as Problem[], count: 0 }));
    if (group.count++ < MOST_OF_A_CODE)
      group.kept.push(problemOf(code, message, subject.map ?? this.map, subject));
  }
}

export function errorsIn(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}

export function isArtNote({ code }: Problem): boolean {
  return code === 'missing-art' || code === 'mixed-art';
}

/** Such as "2 errors, 1 warning". */
export function summaryOf(problems: readonly Problem[]): string {
  const errors = errorsIn(problems).length;
  const warnings = problems.length - errors;
  const parts = [errors && plural(errors, 'error'), warnings && plural(warnings, 'warning')];
  return parts.filter(Boolean).join(', ') || 'No problems';
}

/** Such as "floor 1 at 4, 7", after its map where there are several. Empty for a problem with no place. */
export function placeText(
  { map, floor, x, y }: Pick<Problem, 'map' | 'floor' | 'x' | 'y'>,
  { maps }: Pick<GameWorld, 'maps'>,
): string {
  const place = floor !== null && (x === null ? `floor ${floor}` : `floor ${floor} at ${x}, ${y}`);
  return [maps.length > 1 && map, place].filter(Boolean).join(', ');
}

export function problemLine(problem: Problem, world: Pick<GameWorld, 'maps'>): string {
  const { severity, message, code } = problem;
  return `${[severity, placeText(problem, world), message].filter(Boolean).join(': ')} [${code}]`;
}
