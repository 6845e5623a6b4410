import { Emitter, type Unsubscribe } from '@shared/emitter';
import type { Bridge, Reply } from '@shared/ipc/bridge';
import type { ChannelName, Events, Request, Response } from '@shared/ipc/contract';
import { unwrap, wrap } from '@shared/ipc/parcel';

declare global {
  interface Window {
    readonly undercroft: Bridge;
  }
}

/** The user cancelled a job. There is nothing to report. */
export class Cancelled extends Error {}

const events = new Emitter<{ name: string; payload: unknown }>();
let listening = false;

function valueOf(reply: Reply): unknown {
  if (reply.ok) return unwrap(reply.value);
  throw reply.cancelled ? new Cancelled(reply.message) : new Error(reply.message);
}

export async function invoke<N extends ChannelName>(
  name: N,
  ...[request]: Request<N> extends void ? [] : [Request<N>]
): Promise<Response<N>> {
  return valueOf(await window.undercroft.call(name, wrap(request))) as Response<N>;
}

export function onEvent<N extends keyof Events>(
  name: N,
  listener: (payload: Events[N]) => void,
): Unsubscribe {
  if (!listening)
    window.undercroft.listen((name, payload) => events.emit({ name, payload: unwrap(payload) }));
  listening = true;
  return events.subscribe((event) => {
    if (event.name === name) listener(event.payload as Events[N]);
  });
}

export async function openDroppedFiles(files: readonly File[]): Promise<void> {
  valueOf(await window.undercroft.drop(files));
}
