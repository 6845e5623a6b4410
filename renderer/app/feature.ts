import type { Command } from '../commands/command';

/** What each part of the editor adds to the whole. */
export interface Feature {
  readonly commands: readonly Command[];
  /** Runs once at launch, to subscribe to events and stores. */
  start?(): void;
}
