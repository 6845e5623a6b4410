import { InvalidArgumentError } from 'commander';

/** NaN for anything but a whole number. */
export function parseWhole(text: string): number {
  return /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) + 0 : NaN;
}

/** A parser for a flag that takes a whole number in a range. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = parseWhole(text);
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}
