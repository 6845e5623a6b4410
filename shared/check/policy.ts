// What the project's settings say of its problems: which checks are off or lowered, and what is dismissed.
import { own, sameValue } from '../collections';
import type { Transaction } from '../document/transaction';
import { plural } from '../words';
import type { CheckLevel, Dismissal, Settings } from '../world/settings';
import { findMap, type GameWorld } from '../world/source';
import { CODES, severityOf, type Problem, type ProblemCode } from './problem';

export interface Dismissed extends Problem {
  readonly reason: string;
}

export interface Sifted {
  /** Errors first. */
  readonly problems: Problem[];
  /** What may well be meant. Nothing counts them. */
  readonly notes: Problem[];
  readonly dismissed: Dismissed[];
}

/** An export would quietly lack what a damaged file holds, and no design calls for that. */
export function canSilence(code: ProblemCode): boolean {
  return code !== 'damaged-file';
}

/** Undefined for a check that is as it comes. */
export function levelOf({ checks = {} }: Settings, code: ProblemCode): CheckLevel | undefined {
  const level = canSilence(code) ? own(checks, code) : undefined;
  return level === 'warning' && severityOf(code) !== 'error' ? undefined : level;
}

export function checksOff(settings: Settings): ProblemCode[] {
  return CODES.filter((code) => levelOf(settings, code) === 'off');
}

/** Whether the project lets some art that cannot be read pass the check. */
export function excusesLostArt(settings: Settings): boolean {
  return (['missing-file', 'ruined-art'] as const).some(
    (code) =>
      levelOf(settings, code) ?? settings.dismissed?.some(({ id }) => id.startsWith(`${code} `)),
  );
}

/** Whether two settings differ only in what they silence, so that all that was found still holds. */
export function findsTheSame(before: Settings, after: Settings): boolean {
  const keys = Object.keys({ ...before, ...after }) as (keyof Settings)[];
  return keys.every(
    (key) => key === 'checks' || key === 'dismissed' || sameValue(before[key], after[key]),
  );
}

function subjectOf(world: GameWorld, problem: Problem): string {
  const { code, entity, file, floor, x, y, message } = problem;
  const map = problem.map === null ? undefined : findMap(world, problem.map);
  const floorId = map && floor !== null && world.inMap(map.id).floor(floor)?.id;
  // A floor's problem is shown at its first cell, which moves as it is painted.
  const isOfCell = x !== null && code !== 'floor-unreachable';
  const place = floorId ? (isOfCell ? `${floorId} ${x},${y}` : floorId) : map?.id;
  return entity ?? file ?? place ?? message;
}

/** Names a problem by ids, so that it is the same after floors are renumbered or maps renamed. */
export function dismissalId(world: GameWorld, problem: Problem): string {
  return [problem.code, subjectOf(world, problem), problem.field].filter(Boolean).join(' ');
}

export function sift(world: GameWorld, found: readonly Problem[]): Sifted {
  const { settings } = world;
  const reasons = new Map(settings.dismissed?.map(({ id, reason }) => [id, reason]));
  const sifted: Sifted = { problems: [], notes: [], dismissed: [] };
  for (const each of found) {
    const level = levelOf(settings, each.code);
    if (level === 'off') continue;
    const problem = level ? { ...each, severity: level } : each;
    const mayBeDismissed = reasons.size > 0 && canSilence(each.code);
    const reason = mayBeDismissed ? reasons.get(dismissalId(world, each)) : undefined;
    if (reason !== undefined) sifted.dismissed.push({ ...problem, reason });
    else (problem.severity === 'note' ? sifted.notes : sifted.problems).push(problem);
  }
  sifted.problems.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return sifted;
}

export function setLevel(tx: Transaction, code: ProblemCode, level: CheckLevel | undefined): void {
  const others = Object.entries(tx.project.settings.checks ?? {}).filter(([name]) => name !== code);
  const all = level ? [...others, [code, level] as const] : others;
  tx.updateSettings({ checks: all.length > 0 ? Object.fromEntries(all) : undefined });
}

/** Brings the problems of some ids back. */
export function dropDismissals(tx: Transaction, ids: readonly string[]): void {
  const kept = tx.project.settings.dismissed?.filter(({ id }) => !ids.includes(id));
  tx.updateSettings({ dismissed: kept?.length ? kept : undefined });
}

export function dismiss(tx: Transaction, dismissal: Dismissal): void {
  dropDismissals(tx, [dismissal.id]);
  tx.updateSettings({ dismissed: [...(tx.project.settings.dismissed ?? []), dismissal] });
}

/** Such as "2 dismissed, 1 check off". Empty where nothing is silenced. */
export function silencedText(settings: Settings, { dismissed }: Pick<Sifted, 'dismissed'>): string {
  const off = checksOff(settings).length;
  return [dismissed.length && `${dismissed.length} dismissed`, off && `${plural(off, 'check')} off`]
    .filter(Boolean)
    .join(', ');
}
