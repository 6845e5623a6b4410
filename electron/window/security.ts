import { session, type WebContents } from 'electron';
import { EDITOR_URL, isEditorUrl } from './protocol';

function isHotReloadSocket(url: string): boolean {
  return EDITOR_URL.startsWith('http:') && isEditorUrl(url.replace(/^ws:/, 'http:'));
}

/** No permissions, no downloads and no request that leaves the app. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  const remote = { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] };
  defaultSession.webRequest.onBeforeRequest(remote, ({ url }, answer) =>
    answer({ cancel: !isEditorUrl(url) && !isHotReloadSocket(url) }),
  );
}

/** Keeps a page where it is: no navigation, new windows or embedded views. */
export function confine(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    const isHotReload = EDITOR_URL.startsWith('http:') && isEditorUrl(event.url);
    if (!isHotReload) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
