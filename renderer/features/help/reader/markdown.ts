import { escapeHtml } from '@shared/words';
import Slugger from 'github-slugger';
import { lexer, Marked, type Token, type Tokens } from 'marked';
import { PAGES, PICTURES } from './docs';

/** A heading, and the text from there to the next one. */
export interface Section {
  readonly anchor: string;
  readonly heading: string;
  text: string;
}

const DOCS = 'project:/docs/';

function plainText(tokens: readonly Token[], gap = ''): string {
  const textOf = (token: Token): string => {
    if (token.type === 'list') return plainText((token as Tokens.List).items, ' ');
    if (token.type === 'table') {
      const { header, rows } = token as Tokens.Table;
      return [...header, ...rows.flat()].map((cell) => plainText(cell.tokens)).join(' · ');
    }
    if ('tokens' in token && token.tokens) return plainText(token.tokens);
    return 'text' in token ? String(token.text) : ' ';
  };
  return tokens.map(textOf).join(gap);
}

/** Anchors are GitHub's, so that a link works both there and here. */
export function sectionsOf(markdown: string): Section[] {
  const slugger = new Slugger();
  const sections: Section[] = [];
  for (const token of lexer(markdown)) {
    const text = plainText([token]);
    const last = sections.at(-1);
    if (token.type === 'heading')
      sections.push({ anchor: slugger.slug(text), heading: text, text: '' });
    else if (last) last.text += `${text} `;
  }
  return sections;
}

/** Where a link on a page leads: a path under docs/, or else a path in the package or a web address. */
function targetOf(href: string, page: string): string {
  return new URL(href, DOCS + page).href.replace(DOCS, '').replace('project:/', '');
}

export function htmlOf(page: string): string {
  const slugger = new Slugger();
  const marked = new Marked({
    renderer: {
      html: ({ text }) => escapeHtml(text),
      heading({ tokens, depth }) {
        const id = slugger.slug(plainText(tokens));
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      image({ href, text }) {
        const source = PICTURES.get(targetOf(href, page));
        return source ? `<img src="${source}" alt="${escapeHtml(text)}">` : escapeHtml(text);
      },
      link({ href, tokens }) {
        const target = targetOf(href, page);
        const label = this.parser.parseInline(tokens);
        if (PAGES.has(target.split('#')[0]!))
          return `<a href="#${escapeHtml(target)}">${label}</a>`;
        // The window may not leave the manual, so any other address is there to be copied.
        if (plainText(tokens) === target) return label;
        return `${label} <span class="muted">(${escapeHtml(target)})</span>`;
      },
    },
  });
  return marked.parse(PAGES.get(page) ?? '# There is no such page', { async: false });
}
