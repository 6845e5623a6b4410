import { app, protocol, type ProtocolResponse } from 'electron';
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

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
  const path = join(app.getAppPath(), 'dist/renderer', name);
  if (!type || !isBuiltFile || !existsSync(path)) return { statusCode: 404, data: Buffer.alloc(0) };
  return {
    data: readFileSync(path),
    headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY },
  };
}

/** Serves the built pages, and nothing else on disk. Resolves once the editor has its own files. */
export function serveRenderer(): Promise<void> {
  return new Promise((resolve) => {
    // `protocol.handle` would first load all of Node's fetch, which delays the page by 0.1 s.
    protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
      answer(respond(url));
      // The stylesheet is the last that a page asks for.
      if (url.endsWith('.css')) setImmediate(resolve);
    });
    if (EDITOR_URL !== APP_URL) resolve();
  });
}
