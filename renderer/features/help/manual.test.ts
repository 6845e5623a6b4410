import { lexer, walkTokens, type Token } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { IMPORTERS } from '@shared/importers/list';
import { expect, test } from 'vitest';
import { ROOT } from '../../../testing/files';
import * as manual from '../../platform/manualPages';
import { FEATURES } from '../../shell/features';
import { INDEX, PAGES, PICTURES } from './reader/docs';
import { htmlOf, sectionsOf } from './reader/markdown';
import { resultsHtml, search } from './reader/search';

const DOCS = join(ROOT, 'docs');
const FILES = [...PAGES.keys()].map((page) => join(DOCS, page));

const read = (file: string): string => readFileSync(file, 'utf8');
const docsPath = (file: string): string => relative(DOCS, file).replaceAll(sep, '/');

function tokensOf(file: string, ...types: string[]): Token[] {
  const found: Token[] = [];
  walkTokens(lexer(read(file)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

function linksOf(file: string, ...types: string[]): string[] {
  return tokensOf(file, ...types)
    .map((token) => ('href' in token ? String(token.href) : ''))
    .filter((href) => !/^https?:/.test(href));
}

function resolves(href: string, from: string): boolean {
  const [path, anchor] = href.split('#').map(decodeURIComponent);
  const file = path ? join(dirname(from), path) : from;
  if (!existsSync(file)) return false;
  return !anchor || sectionsOf(read(file)).some((section) => section.anchor === anchor);
}

function faultsOf(files: string[], find: (file: string) => string[]): string[] {
  return files.flatMap((file) => find(file).map((fault) => `${relative(ROOT, file)}: ${fault}`));
}

test('every link, anchor and picture in the README and the manual resolves', () => {
  expect(FILES.length).toBeGreaterThan(40);
  const broken = (file: string) =>
    linksOf(file, 'link', 'image').filter((href) => !resolves(href, file));
  expect(faultsOf([join(ROOT, 'README.md'), ...FILES], broken)).toEqual([]);
});

test('the app can show every page: it has no HTML, and its pictures are built in', () => {
  const unfit = (file: string) => [
    ...tokensOf(file, 'html').map(({ raw }) => raw),
    ...linksOf(file, 'image').filter((href) => !PICTURES.has(docsPath(join(dirname(file), href)))),
  ];
  expect(faultsOf(FILES, unfit)).toEqual([]);
});

test('the index lists every page', () => {
  const listed = [INDEX, ...linksOf(join(DOCS, INDEX), 'link')];
  expect([...PAGES.keys()].filter((page) => !listed.includes(page))).toEqual([]);
});

test('every page that the app names exists', () => {
  const tables = Object.entries(manual).filter(([name]) => name.endsWith('_PAGES'));
  const named = tables.map(([, table]) => table).flatMap(Object.values);
  const pages = [manual.CONTENTS_PAGE, manual.TUTORIAL_PAGE, ...named];
  expect(pages.filter((page) => !resolves(page, join(DOCS, INDEX)))).toEqual([]);
});

test('every tool and sidebar tab has a page, and no named place has been renamed', () => {
  const tools = FEATURES.flatMap(({ tools = [] }) => tools).map(({ id }) => id);
  expect(Object.keys(manual.TOOL_PAGES).sort()).toEqual(tools.sort());
  const tabs = FEATURES.flatMap(({ panels = [] }) => panels).filter((p) => p.slot === 'sidebar');
  expect(tabs.filter(({ name }) => !(name in manual.PANEL_PAGES))).toEqual([]);

  const source = readdirSync(join(ROOT, 'renderer'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|manualPages)\.tsx?$/.test(file))
    .map((file) => read(join(ROOT, 'renderer', file)))
    .join('\n');
  const lost = (table: object, pattern: (name: string) => RegExp) =>
    Object.keys(table).filter((name) => !pattern(name).test(source));
  expect(lost(manual.DIALOG_PAGES, (start) => RegExp(`title=.*['"\`]${start}`, 'i'))).toEqual([]);
  expect(Object.keys(manual.IMPORTER_PAGES).sort()).toEqual(
    IMPORTERS.filter(({ review }) => review)
      .map(({ name }) => name)
      .sort(),
  );
  expect(lost(manual.PANEL_PAGES, (name) => RegExp(`['"]${name}['"]`))).toEqual([]);
});

test.each([
  ['Import art', manual.DIALOG_PAGES['Import art']],
  ['Import “Export”', undefined],
  ['1,200 conflicts to decide', manual.DIALOG_PAGES.conflict],
  ['Delete the type "Map"?', undefined],
])('the dialog %s has the page %s', (title, page) => {
  expect(manual.pageOfDialog(title)).toBe(page);
});

test('links are made relative to docs/, and those that leave the manual become text', () => {
  const html = htmlOf('how-to/use-in-c.md');
  expect(html).toContain('<a href="#c.md">');
  expect(html).toContain('<h2 id="run-the-example">');
  expect(htmlOf('pack-format.md')).toContain('<a href="#pack-format.md#clips">');
  expect(htmlOf('how-to/use-in-phaser.md')).toContain('(https://vite.dev/)');
  for (const page of PAGES.keys()) expect(htmlOf(page)).not.toMatch(/href="[^#]/);
  expect(htmlOf('__proto__')).toContain('There is no such page');
});

test('a search puts titles first, needs every word, and shows the query as text', () => {
  expect(search('godot')[0].id).toContain('godot.md');
  expect(search('memoryBudg')).toContainEqual(
    expect.objectContaining({ excerpt: expect.stringContaining('memoryBudget') }),
  );
  expect(search('godot zzzz')).toEqual([]);
  expect(resultsHtml('</h1><img src="x">')).not.toContain('<img');
});
