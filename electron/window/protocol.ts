import { app, protocol, session, type ProtocolResponse } from 'electron';
import { basename, extname, join } from 'node:path';

const SCHEME = 'undercroft';
const APP_URL = `${SCHEME}://editor/`;

/** The page that the window shows: the built one, or the development server's in a checkout. */
export const EDITOR_URL = (!app.isPackaged && process.env.UNDERCROFT_DEV_URL) || APP_URL;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // Radix and the panel splitters add style elements. With no source to load from, a style can reach nothing.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Chromium's number for the error. */
const FILE_NOT_FOUND = -6;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export function isEditorUrl(url: string): boolean {
  return url.startsWith(new URL('/', EDITOR_URL).href);
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function respond(url: string): ProtocolResponse {
  const name = url.slice(APP_URL.length).split('#')[0] || 'index.html';
  const type = CONTENT_TYPES[extname(name)];
  const isBuiltFile = url.startsWith(APP_URL) && /^(assets\/)?[\w-][\w.-]*$/.test(name);
  if (!type || !isBuiltFile) return { error: FILE_NOT_FOUND };
  return {
    path: join(app.getAppPath(), 'dist/renderer', name),
    headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY },
  };
}

/** Serves the built pages, and nothing else on disk. */
export function serveRenderer(): void {
  // This reads files on another thread. `protocol.handle` needs this one, and all of Node's fetch.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => answer(respond(url)));
}

/** Resolves once the editor's page has its script, styles and font, which pass through this thread. */
export function editorServed(): Promise<void> {
  const { webRequest } = session.defaultSession;
  const awaited = new Set(['index', 'style', 'inter']);
  return new Promise((resolve) =>
    webRequest.onCompleted({ urls: [`${APP_URL}assets/*`] }, ({ url }) => {
      awaited.delete(basename(url).split('-')[0]!);
      if (awaited.size > 0) return;
      webRequest.onCompleted(null);
      setImmediate(resolve);
    }),
  );
}
