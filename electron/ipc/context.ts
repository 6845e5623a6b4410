import type { BrowserWindow } from 'electron';
import type { RequestOf, ResponseOf } from '@shared/ipc/channel';
import type { Events } from '@shared/ipc/contract';
import type { JobControl } from '@shared/progress';
import type { Sessions } from '../session/sessions';

/** Takes paths that the user dropped on the window or named on the command line, if they are its kind. */
export type PathOpener = (paths: readonly string[]) => Promise<boolean>;

export interface IpcContext {
  readonly window: BrowserWindow;
  readonly sessions: Sessions;
  send<N extends keyof Events>(name: N, payload: Events[N]): void;
  /** Shows the job's progress in the window, with a button that aborts its signal. */
  runJob<T>(label: string, job: (control: Required<JobControl>) => Promise<T>): Promise<T>;
  /** Openers are tried in the order of adding, until one returns true. */
  addPathOpener(opener: PathOpener): void;
}

export type Handlers<C> = {
  [N in keyof C]: (request: RequestOf<C[N]>) => ResponseOf<C[N]> | Promise<ResponseOf<C[N]>>;
};

/** Called once, when the window is made. */
export type HandlerFactory<C> = (context: IpcContext) => Handlers<C>;
