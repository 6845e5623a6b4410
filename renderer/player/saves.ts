import { isSafe } from '@shared/logic/footing';
import type { WebBuild } from '@shared/pack/webBuild';
import { readSaved } from '@shared/sim/moves';
import type { Simulation } from '@shared/sim/simulation';
import type { SavedGame } from '@shared/sim/state';
import { terrainRowAt } from '@shared/world/source';

// Storage may be blocked, as in a sandboxed frame, or be full.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`undercroft:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no text, it forgets. Returns whether the browser let it. */
export function remember(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(`undercroft:${key}`);
    else localStorage.setItem(`undercroft:${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/** A game's one save: the digest of the rules that it was played by, then its JSON. */
export class SaveSlot {
  /** Whether the browser keeps what is saved. */
  works: boolean;
  /** There is a save, but from an export with other rules, under which it might be a dead end. */
  readonly isStale: boolean;
  readonly found?: SavedGame;

  constructor(private readonly build: Pick<WebBuild, 'game' | 'rules'>) {
    const text = recall(build.game);
    this.works = remember('probe', '') && remember('probe');
    this.isStale = text !== undefined && !text.startsWith(build.rules);
    if (text && !this.isStale) this.found = readSaved(text.slice(build.rules.length));
  }

  /** Passes over a moment that would be a bad one to come back to, and says whether it saved. */
  keep(simulation: Simulation): boolean {
    const { status, hero, world, tick, sinceArrival } = simulation;
    // What lies where he has just been set down has yet to act, and would not after a load.
    if (status !== 'playing' || tick === 0 || sinceArrival === 0) return false;
    if (!isSafe(terrainRowAt(world, hero))) return false;
    this.works = remember(this.build.game, this.build.rules + JSON.stringify(simulation.save()));
    return true;
  }

  clear(): void {
    remember(this.build.game);
  }
}
