import { SaxesParser } from 'saxes';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { CONFLICT_REASON, decodeText } from '../../formats/text';
import { find, holds } from './bytes';

const MOST_ELEMENTS = 2 ** 21;

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: Element[];
  text: string;
  /** The start of a `<data>` or `<chunk>`'s text, which the parser never saw. */
  body?: Uint8Array;
  /** The `<tile>` children of a `<data>` or `<chunk>`. */
  gids?: number[];
}

function holdsCells({ name }: Element): boolean {
  return name === 'data' || name === 'chunk';
}

/** The parser knows no entities but XML's own five, so a document cannot expand. */
class TreeBuilder {
  readonly parser = new SaxesParser();
  readonly top: Element = { name: '', attributes: {}, children: [], text: '' };
  /** Set while the last thing that was parsed is a start tag. */
  justOpened?: Element;
  private readonly open = [this.top];
  private elements = 0;

  constructor(private readonly fail: (reason: string) => never) {
    const addText = (text: string): void => void (this.open.at(-1)!.text += text);
    this.parser.on('opentag', ({ name, attributes }) => this.enter(name, attributes));
    this.parser.on('closetag', () => {
      this.justOpened = undefined;
      this.open.pop();
    });
    this.parser.on('text', addText);
    this.parser.on('cdata', addText);
    this.parser.on('error', ({ message }) => {
      fail(`is not valid XML: ${message.replace(/^\d+:\d+: |\.$/g, '')}`);
    });
  }

  private enter(name: string, attributes: Record<string, string>): void {
    const parent = this.open.at(-1)!;
    const element = { name, attributes, children: [], text: '' };
    if (this.open.push(element) > LIMITS.nesting)
      this.fail(`elements are nested more than ${LIMITS.nesting} deep`);
    if (name === 'tile' && holdsCells(parent)) {
      (parent.gids ??= []).push(Number(attributes.gid ?? 0));
      return;
    }
    if (++this.elements > MOST_ELEMENTS) this.fail(`has more than ${MOST_ELEMENTS} elements`);
    parent.children.push((this.justOpened = element));
  }
}

function nextCellsTag(bytes: Uint8Array, from: number): number {
  let at = find(bytes, '<', from);
  while (at < bytes.length && !holds(bytes, at, '<data') && !holds(bytes, at, '<chunk'))
    at = find(bytes, '<', at + 1);
  return at;
}

function countLines(bytes: Uint8Array): number {
  let lines = 0;
  for (let at = find(bytes, '\n', 0); at < bytes.length; at = find(bytes, '\n', at + 1)) lines++;
  return lines;
}

function conflictLine(bytes: Uint8Array): number | undefined {
  for (let at = 0, line = 1; at < bytes.length; at = find(bytes, '\n', at) + 1, line++)
    if (holds(bytes, at, '<<<<<<< ')) return line;
  return undefined;
}

/** Parses UTF-8. Cells are nearly all of a map, so they go round the parser as bytes. */
export function parseXml(bytes: Uint8Array, file: string): Element {
  const bodies: Uint8Array[] = [];
  const tree: TreeBuilder = new TreeBuilder((reason) => {
    const conflict = conflictLine(bytes);
    if (conflict) throw new InputError(CONFLICT_REASON, file, conflict);
    const line = bodies.reduce((sum, body) => sum + countLines(body), tree.parser.line);
    throw new InputError(reason, file, line);
  });
  let at = 0;
  const parseTo = (end: number): void => {
    tree.parser.write(decodeText(bytes.subarray(at, end), file));
    at = end;
  };
  while (at < bytes.length) {
    parseTo(nextCellsTag(bytes, at));
    tree.justOpened = undefined;
    parseTo(find(bytes, '>', at) + 1);
    const opened = tree.justOpened as Element | undefined;
    if (!opened || !holdsCells(opened)) continue;
    const body = bytes.subarray(at, find(bytes, '<', at));
    if (find(body, '&', 0) < body.length) continue;
    bodies.push((opened.body = body));
    at += body.length;
  }
  tree.parser.close();
  return tree.top.children[0]!;
}
