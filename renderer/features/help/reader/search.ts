import { escapeHtml } from '@shared/words';
import MiniSearch from 'minisearch';
import { INDEX, PAGES } from './docs';
import { sectionsOf } from './markdown';

export interface Hit {
  /** The page and the anchor. */
  readonly id: string;
  readonly title: string;
  readonly excerpt: string;
}

const MOST_HITS = 30;
const EXCERPT = { before: 50, length: 200 };

let index: MiniSearch | undefined;

function buildIndex(): MiniSearch {
  const built = new MiniSearch({
    fields: ['title', 'text'],
    storeFields: ['title', 'text'],
    searchOptions: { prefix: true, combineWith: 'AND', boost: { title: 4 } },
  });
  for (const [page, markdown] of PAGES) {
    if (page === INDEX) continue;
    built.addAll(
      sectionsOf(markdown).map(({ anchor, heading, text }, place, [first]) => ({
        id: `${page}#${anchor}`,
        title: place === 0 ? heading : `${first!.heading} › ${heading}`,
        text,
      })),
    );
  }
  return built;
}

function excerptOf(text: string, term: string): string {
  const start = text.lastIndexOf(' ', text.toLowerCase().indexOf(term) - EXCERPT.before) + 1;
  const end = text.indexOf(' ', start + EXCERPT.length);
  return `${start > 0 ? '… ' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

/** The sections that have every word of the query, best first. */
export function search(query: string): Hit[] {
  index ??= buildIndex();
  return index
    .search(query)
    .slice(0, MOST_HITS)
    .map(({ id, title, text, terms }) => ({
      id: String(id),
      title: String(title),
      excerpt: excerptOf(String(text), terms[0]!),
    }));
}

export function resultsHtml(query: string): string {
  const items = search(query).map(
    ({ id, title, excerpt }) =>
      `<li><a href="#${escapeHtml(id)}">${escapeHtml(title)}</a><p>${escapeHtml(excerpt)}</p></li>`,
  );
  const heading = `${items.length > 0 ? 'Results' : 'Nothing found'} for “${escapeHtml(query)}”`;
  return `<h1>${heading}</h1><ul class="results">${items.join('')}</ul>`;
}
