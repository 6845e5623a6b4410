// This is written into the page itself, so that it can tell of any file that fails to load.
import type { WebBuild } from '@shared/pack/webBuild';
import { byId, keepFocusOff } from './dom';
import { Downloads, type Trouble } from './downloads';
import type { StartPlayer } from './main';

/** The gravest first. */
const NEWS: Record<Trouble, string> = {
  gone: 'A part of the game is missing. It may have been updated.',
  failed: 'A part of the game did not load. Check your connection.',
  stalled: 'Still loading. The connection may have stalled.',
};

const build = JSON.parse(byId('build').textContent) as WebBuild;
const downloads = new Downloads();
const retry = byId('retry');

function showProgress(): void {
  const awaited = [...downloads.awaited];
  byId('loading').hidden = awaited.length === 0;
  if (awaited.length === 0) return;
  const total = awaited.reduce((sum, { file }) => sum + file.bytes, 0);
  const share = awaited.reduce((sum, { received }) => sum + received, 0) / total;
  const troubled = awaited.filter(({ trouble }) => trouble);
  const worst = (Object.keys(NEWS) as Trouble[]).find((each) =>
    troubled.some(({ trouble }) => trouble === each),
  );
  const news = worst ? NEWS[worst] : 'Loading…';
  if (byId('news').textContent !== news) byId('news').textContent = news;
  byId<HTMLProgressElement>('progress').value = share;
  retry.hidden = !worst;
  retry.onclick = () =>
    worst === 'gone' ? location.reload() : troubled.forEach((download) => download.retry());
}

keepFocusOff(retry);
downloads.changed.subscribe(showProgress);
const first = [build.player, ...build.pieces.filter(({ urgency }) => urgency === 'first')];
void Promise.all(first.map((file) => downloads.need(file))).then(([start]) =>
  (start as StartPlayer)(build, downloads),
);
