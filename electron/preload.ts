import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  CALL_CHANNEL,
  DROP_CHANNEL,
  EVENT_CHANNEL,
  type Bridge,
  type Reply,
} from '@shared/ipc/bridge';
import { unwrap, wrap } from '@shared/ipc/parcel';

const bridge: Bridge = {
  call: async (name, payload) => {
    const reply = (await ipcRenderer.invoke(CALL_CHANNEL, name, unwrap(payload))) as Reply;
    return reply.ok ? { ok: true, value: wrap(reply.value) } : reply;
  },
  listen: (listener) => {
    ipcRenderer.on(EVENT_CHANNEL, (_event, name: string, payload: unknown) =>
      listener(name, wrap(payload)),
    );
  },
  drop: (files) =>
    ipcRenderer.invoke(
      DROP_CHANNEL,
      files.map((file) => webUtils.getPathForFile(file)),
    ),
};

// The first use of storage waits for the main process, which is about to be busy.
if (location.origin !== 'null') void localStorage.length;

contextBridge.exposeInMainWorld('undercroft', bridge);
