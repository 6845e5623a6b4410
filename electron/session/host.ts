import type { MergeQuestion, ProjectEvents } from '@shared/ipc/project';
import type { Picks } from '@shared/merge/conflict';

export interface Question<Answer extends string> {
  readonly message: string;
  readonly detail: string;
  /** The first is the default, and Escape picks the last. */
  readonly answers: readonly Answer[];
}

/** What sessions need of the window, so that they can run and be tested without one. */
export interface Host {
  readonly userData: string;
  send<N extends keyof ProjectEvents>(name: N, payload: ProjectEvents[N]): void;
  /** Waits for the page's last edits to reach the mirror. False if the page is gone or has hung. */
  flush(): Promise<boolean>;
  ask<const Answer extends string>(question: Question<Answer>): Promise<Answer>;
  /** Undefined if the user backs out, or the page is gone. */
  decide(question: MergeQuestion): Promise<Picks | undefined>;
  pickProject(): Promise<string | undefined>;
  pickNewFolder(title: string, name: string): Promise<string | undefined>;
}
