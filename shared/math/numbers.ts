export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Brings a value into [0, period). */
export function wrap(value: number, period: number): number {
  const rest = value % period;
  if (rest >= 0) return rest + 0; // Adding zero turns -0 into 0.
  return rest + period < period ? rest + period : 0;
}

/** Reads a number as people type it, with a decimal point or comma. `1,000` is ambiguous, and refused. */
export function parseNumber(text: string): number | undefined {
  const typed = text.trim().replace('−', '-');
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(typed)) return undefined;
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(typed)) return undefined;
  const value = Number(typed.replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}
