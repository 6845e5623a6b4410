import { app, protocol } from 'electron';
import { readFile } from 'node:fs/promises';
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

async function respond(url: string): Promise<Response> {
  const name = url.slice(APP_URL.length).split('#')[0] || 'index.html';
  const type = CONTENT_TYPES[extname(name)];
  const isBuiltFile = url.startsWith(APP_URL) && /^(assets\/)?[\w-][\w.-]*$/.test(name);
  const path = join(app.getAppPath(), 'dist/renderer', name);
  const body = type && isBuiltFile && (await readFile(path).catch(() => undefined));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY },
  });
}

/** Serves the built pages, and nothing else on disk. */
export function serveRenderer(): void {
  protocol.handle(SCHEME, ({ url }) => respond(url));
}

/** Node loads its fetch classes at first use. That can be done while the page's process starts. */
export function warmUpServing(): void {
  new Response('');
}
