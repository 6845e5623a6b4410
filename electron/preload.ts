import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CALL_CHANNEL, DROP_CHANNEL, EVENT_CHANNEL, type Bridge } from '@shared/ipc/bridge';

const bridge: Bridge = {
  call: (name, payload) => ipcRenderer.invoke(CALL_CHANNEL, name, payload),
  listen: (listener) => {
    ipcRenderer.on(EVENT_CHANNEL, (_event, name: string, payload: unknown) =>
      listener(name, payload),
    );
  },
  drop: (files) =>
    ipcRenderer.invoke(
      DROP_CHANNEL,
      files.map((file) => webUtils.getPathForFile(file)),
    ),
};

contextBridge.exposeInMainWorld('undercroft', bridge);
