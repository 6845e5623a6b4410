import type { Place } from '../math/geometry';
import { plural } from '../words';

export type Severity = 'error' | 'warning';

/** The codes are public: scripts read them from `check --json`. Problems are listed in this order. */
const SEVERITIES = {
  'damaged-file': 'error',
  'missing-file': 'error',
  'no-hero-start': 'error',
  'hero-start-blocked': 'error',
  'unpaired-stair': 'error',
  'broken-reference': 'error',
  'key-behind-door': 'error',
  'exit-unreachable': 'error',
  'floor-unreachable': 'warning',
  'area-unreachable': 'warning',
  'door-without-key': 'warning',
  'stair-blocked': 'warning',
  'stair-trap': 'warning',
  'extra-hero-start': 'warning',
  'entity-in-wall': 'warning',
  'unknown-kind': 'warning',
} as const satisfies Record<string, Severity>;

export type ProblemCode = keyof typeof SEVERITIES;

export interface Problem {
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
  /** Null where the problem has no place. */
  readonly floor: number | null;
  readonly x: number | null;
  readonly y: number | null;
  /** The id of the entity that it is about. */
  readonly entity?: string;
  /** The file that it is about, relative to the project folder. */
  readonly file?: string;
}

/** An entity will do: its id and its cell are taken. */
export interface Subject extends Partial<Place> {
  readonly id?: string;
  readonly file?: string;
}

/** Beyond so many problems of one code, the rest are only counted. */
export const MOST_OF_A_CODE = 1000;

function problemOf(code: ProblemCode, message: string, { x, y, z, id, file }: Subject): Problem {
  return {
    severity: SEVERITIES[code],
    code,
    message,
    floor: z ?? null,
    x: x === undefined ? null : Math.floor(x),
    y: y === undefined ? null : Math.floor(y),
    ...(id !== undefined && { entity: id }),
    ...(file !== undefined && { file }),
  };
}

function byPlace(a: Problem, b: Problem): number {
  return (a.floor ?? 0) - (b.floor ?? 0) || (a.y ?? 0) - (b.y ?? 0) || (a.x ?? 0) - (b.x ?? 0);
}

export class Findings {
  private readonly byCode = new Map<string, { kept: Problem[]; more: number }>(
    Object.keys(SEVERITIES).map((code) => [code, { kept: [], more: 0 }]),
  );

  add(code: ProblemCode, message: string, subject: Subject = {}): void {
    const group = this.byCode.get(code)!;
    if (group.kept.length < MOST_OF_A_CODE) group.kept.push(problemOf(code, message, subject));
    else group.more++;
  }

  list(): Problem[] {
    return [...this.byCode.values()].flatMap(({ kept, more }) => [
      ...kept.sort(byPlace),
      ...(more > 0 ? [problemOf(kept[0]!.code, `And ${more} more of this kind.`, {})] : []),
    ]);
  }
}

export function errorsIn(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}

/** Such as "2 errors, 1 warning". */
export function summaryOf(problems: readonly Problem[]): string {
  const errors = errorsIn(problems).length;
  const warnings = problems.length - errors;
  const parts = [errors && plural(errors, 'error'), warnings && plural(warnings, 'warning')];
  return parts.filter(Boolean).join(', ') || 'No problems';
}

/** Such as "floor 1 at 4, 7". Empty for a problem with no place. */
export function placeText({ floor, x, y }: Problem): string {
  if (floor === null) return '';
  return x === null ? `floor ${floor}` : `floor ${floor} at ${x}, ${y}`;
}

export function problemLine(problem: Problem): string {
  const { severity, message, code } = problem;
  return `${[severity, placeText(problem), message].filter(Boolean).join(': ')} [${code}]`;
}
