import { own } from '../collections';
import { InputError } from '../errors';

export type Raw = Readonly<Record<string, unknown>>;

export function isRaw(value: unknown): value is Raw {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A part of a JSON document, with checked access. TMX gives numbers as text. */
export class Node {
  constructor(
    readonly raw: Raw,
    readonly file: string,
  ) {}

  fail(reason: string): never {
    throw new InputError(reason, this.file);
  }

  get(key: string): unknown {
    return own(this.raw, key) ?? undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  text(key: string, fallback = ''): string {
    const value = this.get(key) ?? fallback;
    return typeof value === 'object' ? this.refuse(key, 'text') : String(value);
  }

  /** With no fallback, it is required. */
  number(key: string, fallback?: number): number {
    const held = this.get(key);
    const given = held === undefined || held === '' ? fallback : held;
    const value = typeof given === 'string' ? Number(given) : given;
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    return this.refuse(key, 'a number');
  }

  whole(key: string, min: number, max: number, fallback?: number): number {
    const value = this.number(key, fallback);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    return this.refuse(key, `a whole number from ${min} to ${max}`);
  }

  flag(key: string, fallback = false): boolean {
    return /^(1|true)$/i.test(this.text(key, String(fallback)));
  }

  child(key: string): Node | undefined {
    const value = this.get(key);
    return value === undefined ? undefined : this.wrap(key, value);
  }

  list(key: string): Node[] {
    const values = this.get(key) ?? [];
    if (!Array.isArray(values)) return this.refuse(key, 'a list');
    return values.map((value) => this.wrap(key, value));
  }

  private wrap(key: string, value: unknown): Node {
    return isRaw(value) ? new Node(value, this.file) : this.refuse(key, 'made of objects');
  }

  private refuse(key: string, wanted: string): never {
    const value = this.get(key);
    if (value === undefined) return this.fail(`"${key}" is missing`);
    const shown = typeof value === 'object' ? '' : `, not ${JSON.stringify(value).slice(0, 40)}`;
    return this.fail(`"${key}" should be ${wanted}${shown}`);
  }
}
