// The manual's window. Its address ends in `#PAGE`, `#PAGE#ANCHOR` or `#?QUERY`, so the browser keeps
// the history. What it shares with the editor's page becomes another file for that page to load.
import { INDEX } from './docs';
import { htmlOf } from './markdown';
import { resultsHtml } from './search';
import './reader.css';

const main = document.querySelector('main')!;
const contents = document.querySelector('nav')!;
const field = document.querySelector('input')!;
const back = document.querySelector<HTMLButtonElement>('#back')!;
const forward = document.querySelector<HTMLButtonElement>('#forward')!;
/** How far each entry of the history was scrolled. */
const scrolled = new Map<string, number>();
/** The editor sets the system's scheme for the whole app. */
const lightScheme = matchMedia('(prefers-color-scheme: light)');

function applyTheme(): void {
  document.documentElement.dataset.theme = lightScheme.matches ? 'light' : 'dark';
}

function isSearching(): boolean {
  return location.hash.startsWith('#?');
}

function markInContents(page: string): void {
  for (const link of contents.querySelectorAll('a')) {
    link.ariaCurrent = link.hash === `#${page}` ? 'page' : null;
    if (link.ariaCurrent) link.scrollIntoView({ block: 'nearest' });
  }
}

async function show(): Promise<void> {
  const [page = '', anchor = ''] = location.hash.slice(1).split('#').map(decodeURIComponent);
  const { id } = navigation.currentEntry!;
  const top = scrolled.get(id);
  field.value = isSearching() ? page.slice(1) : '';
  main.innerHTML = isSearching() ? resultsHtml(field.value) : htmlOf(page || INDEX);
  document.title = `${main.querySelector('h1')?.textContent} – Undercroft manual`;
  back.disabled = !navigation.canGoBack;
  forward.disabled = !navigation.canGoForward;
  markInContents(page);
  if (!isSearching()) main.focus();
  main.scrollTop = 0;
  // Pictures push the text down as they load.
  await Promise.allSettled([...main.querySelectorAll('img')].map((image) => image.decode()));
  if (id !== navigation.currentEntry!.id) return;
  if (top !== undefined) main.scrollTop = top;
  else main.querySelector(`[id="${CSS.escape(anchor)}"]`)?.scrollIntoView();
}

/** A search is one step of the history, however many letters are typed. */
function searchAsTyped(): void {
  if (field.value === '') return void (isSearching() && history.back());
  const address = `#?${encodeURIComponent(field.value)}`;
  if (isSearching()) location.replace(address);
  else location.assign(address);
}

function handleKey({ key, altKey, ctrlKey, metaKey, target }: KeyboardEvent): void {
  if ((ctrlKey || metaKey) && key === 'f') field.select();
  else if (altKey && key === 'ArrowLeft') history.back();
  else if (altKey && key === 'ArrowRight') history.forward();
  else if (key === 'Enter' && target === field && isSearching()) main.querySelector('a')?.click();
}

applyTheme();
lightScheme.addEventListener('change', applyTheme);
contents.innerHTML = htmlOf(INDEX);
contents.replaceChildren(...contents.querySelectorAll('h2, h3, li > a:first-child'));
back.addEventListener('click', () => history.back());
forward.addEventListener('click', () => history.forward());
document.querySelector('#contents')!.addEventListener('click', () => location.assign(`#${INDEX}`));
field.addEventListener('input', searchAsTyped);
main.addEventListener('scroll', () => scrolled.set(navigation.currentEntry!.id, main.scrollTop));
window.addEventListener('keydown', handleKey);
window.addEventListener('popstate', () => void show());
void show();
