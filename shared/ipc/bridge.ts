/** The three Electron channels that carry the whole contract. */
export const CALL_CHANNEL = 'undercroft:call';
export const EVENT_CHANNEL = 'undercroft:event';
export const DROP_CHANNEL = 'undercroft:drop';

export type Reply =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly message: string; readonly cancelled: boolean };

/** What the preload script gives the page. */
export interface Bridge {
  call(name: string, payload: unknown): Promise<Reply>;
  listen(listener: (name: string, payload: unknown) => void): void;
  /** The paths go straight to the main process; the page never sees or picks one. */
  drop(files: readonly File[]): Promise<Reply>;
}
