// A run as text: `right:60,up+left:30,wait:20`. `simulate` reads it, and the preview records it.
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import type { Input, SavedGame, SimulationOptions } from './state';

/** One input, held for a number of ticks. */
export interface Move {
  readonly input: Input;
  readonly ticks: number;
}

export interface Run {
  readonly options: SimulationOptions;
  readonly moves: readonly Move[];
}

/** A day of play. */
const MAX_TICKS = 24 * 60 * 60 * 60;
const NUMBER = /^-?\d+(\.\d+)?(e-\d+)?$/;
const HAZARDS_OFF = 'hazards=off';
const SAVED = 'saved=';
const KEYS = ['left', 'right', 'up', 'down', 'attack', 'use', 'wait'];

function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** The numbers of a word such as `goto=4.5/7`, given its form, such as `goto=X/Y`. */
function numbersOf(word: string, form: string): number[] {
  const texts = word.slice(word.indexOf('=') + 1).split('/');
  const valid = (text: string): boolean =>
    NUMBER.test(text) && Math.abs(Number(text)) <= LIMITS.coordinate;
  if (texts.length === form.split('/').length && texts.every(valid)) return texts.map(Number);
  throw new InputError(`${quoted(word)} is not of the form ${form}`);
}

function parseInput(text: string): Input {
  const words = new Set(text.split('+').map((word) => word.trim()));
  const held = (key: string): number => Number(words.has(key));
  let input: Input = { x: held('right') - held('left'), y: held('down') - held('up') };
  for (const word of words) {
    if (word.startsWith('stick=')) {
      const [x = 0, y = 0] = numbersOf(word, 'stick=X/Y');
      input = { ...input, x, y };
    } else if (word.startsWith('goto=')) {
      const [x = 0, y = 0] = numbersOf(word, 'goto=X/Y');
      input = { ...input, target: { x, y } };
    } else if (!KEYS.includes(word)) {
      const known = `${KEYS.join(', ')}, stick=X/Y or goto=X/Y`;
      throw new InputError(`${quoted(word)} is not a move; use ${known}`);
    }
  }
  return {
    ...input,
    ...(words.has('attack') && { attack: true }),
    ...(words.has('use') && { use: true }),
  };
}

function parseMove(text: string): Move {
  const [keys = '', ticks = '', extra] = text.split(':');
  if (!/^\d+$/.test(ticks.trim()) || extra !== undefined) {
    throw new InputError(`${quoted(text)} needs a whole number of ticks, as in "right:60"`);
  }
  return { input: parseInput(keys), ticks: Number(ticks) };
}

function lengthOfRun({ moves }: Run): number {
  return moves.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** Undefined for text that is not a saved game's JSON. */
export function readSaved(json: string): SavedGame | undefined {
  const isText = (value: unknown): boolean => typeof value === 'string';
  const isAmount = (value: number): boolean => Number.isSafeInteger(value);
  try {
    const saved = JSON.parse(json) as SavedGame;
    const { floor, x, y, facing = 0, health = 1, cape = '', checkpoint = '', keys = [] } = saved;
    const isSound =
      [floor, cape, checkpoint].every(isText) &&
      keys.every(isText) &&
      [x, y, facing, health].every(
        (value) => Number.isFinite(value) && Math.abs(value) <= LIMITS.coordinate,
      ) &&
      Object.values(saved.progress).every(isAmount);
    return isSound ? saved : undefined;
  } catch {
    return undefined;
  }
}

function parseSaved(text: string): SavedGame {
  try {
    const saved = readSaved(decodeURIComponent(text));
    if (saved) return saved;
  } catch {
    // Refused below.
  }
  throw new InputError(`${quoted(SAVED + text)} is not a saved game`);
}

/** Moves are separated by commas or line breaks. */
export function parseRun(text: string): Run {
  let options: SimulationOptions = {};
  const moves: Move[] = [];
  for (const typed of text.split(/[,\r\n]/).map((item) => item.trim())) {
    const item = typed.toLowerCase();
    if (item.startsWith(SAVED))
      options = { ...options, saved: parseSaved(typed.slice(SAVED.length)) };
    else if (item === HAZARDS_OFF) options = { ...options, hazards: false };
    else if (item.startsWith('from=')) {
      const [x = 0, y = 0, z = 0] = numbersOf(item, 'from=X/Y/FLOOR');
      if (!Number.isInteger(z)) throw new InputError(`${quoted(item)} needs a whole floor number`);
      options = { ...options, start: { x, y, z } };
    } else if (item !== '') moves.push(parseMove(item));
  }
  if (lengthOfRun({ options, moves }) > MAX_TICKS) {
    throw new InputError(`a run may last ${MAX_TICKS} ticks at most`);
  }
  return { options, moves };
}

export function formatInput({ x = 0, y = 0, attack, use, target }: Input): string {
  const digital = [x, y].every((axis) => axis === 0 || Math.abs(axis) === 1);
  const steering = digital
    ? [y < 0 && 'up', y > 0 && 'down', x < 0 && 'left', x > 0 && 'right']
    : [`stick=${x}/${y}`];
  const words = [
    ...steering,
    attack && 'attack',
    use && 'use',
    target && `goto=${target.x}/${target.y}`,
  ];
  return words.filter(Boolean).join('+') || 'wait';
}

export function formatRun({ options: { start, hazards, saved }, moves }: Run): string {
  return [
    ...(start ? [`from=${start.x}/${start.y}/${start.z}`] : []),
    ...(hazards === false ? [HAZARDS_OFF] : []),
    ...(saved ? [SAVED + encodeURIComponent(JSON.stringify(saved))] : []),
    ...moves.map(({ input, ticks }) => `${formatInput(input)}:${ticks}`),
  ].join(',');
}
