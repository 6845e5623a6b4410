import { GENERATED_NOTICE } from '@shared/pack/constants';
import type { WebBuild } from '@shared/pack/webBuild';
import type { Settings } from '@shared/world/settings';
import { escapeHtml } from '@shared/words';

/** It shows the title and "Loading" with no other file. `build` holds no text of the user's. */
export function pageOf(
  { name, goal = '' }: Settings,
  build: WebBuild,
  { style, boot }: { readonly style: string; readonly boot: string },
): string {
  return `<!doctype html>
<!-- ${GENERATED_NOTICE} -->
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <meta name="description" content="${escapeHtml(goal)}" />
    <title>${escapeHtml(name)}</title>
    <link rel="icon" href="data:," />
    <style>${style.trim()}</style>
  </head>
  <body data-screen="title">
    <main id="screen">
      <div id="card">
        <h1 id="heading" dir="auto">${escapeHtml(name)}</h1>
        <p id="words" dir="auto">${escapeHtml(goal)}</p>
        <div id="loading">
          <p id="news" role="status">Loading…</p>
          <progress id="progress" aria-label="Loading"></progress>
          <button id="retry" hidden>Try Again</button>
        </div>
        <noscript>This game needs JavaScript.</noscript>
      </div>
    </main>
    <script id="build" type="application/json">${JSON.stringify(build)}</script>
    <script>${boot.trim()}</script>
  </body>
</html>
`;
}
