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

/**
 * A game's one save: the digest of the rules that it was played by, then its JSON, or nothing after a
 * win. It is kept under the page's path, where no other copy of the game writes. It is also kept
 * under the game's identity, where an upload to a new path finds it.
 */
export class SaveSlot {
  /** Whether the browser keeps what is saved. */
  works: boolean;
  /** Where a save was made that has other rules, under which it might be a dead end. */
  readonly stale?: 'here' | 'elsewhere';
  readonly found?: SavedGame;
  /** The surest first. */
  private readonly keys: readonly string[];
  private readonly rules: string;

  constructor({ game, rules }: Pick<WebBuild, 'game' | 'rules'>, path: string) {
    this.rules = rules;
    this.keys = [path.replace(/\/index\.html$/, '/'), `${game}:${rules}`, game];
    this.works = remember('probe', '') && remember('probe');
    const texts = this.keys.map(recall);
    const fitting = texts.find((text) => text?.startsWith(rules));
    if (fitting) this.found = readSaved(fitting.slice(rules.length));
    else if (texts.find(Boolean)?.slice(rules.length)) this.stale = texts[0] ? 'here' : 'elsewhere';
  }

  /** Passes over a moment that would be a bad one to come back to, and says whether it saved. */
  keep(simulation: Simulation): boolean {
    const { status, hero, world, tick, sinceArrival } = simulation;
    // What lies where he has just been set down has yet to act, and would not after a load.
    if (status !== 'playing' || tick === 0 || sinceArrival === 0) return false;
    if (!isSafe(terrainRowAt(world, hero))) return false;
    this.works = this.write(JSON.stringify(simulation.save()));
    return true;
  }

  clear(): void {
    this.write('');
  }

  private write(json: string): boolean {
    return this.keys.every((key) => remember(key, this.rules + json));
  }
}
