import { facingName } from './compass';
import { wrapValue } from './values';

/** The facings of a sheet's directions, from its first to its last. */
export interface FacingOrder {
  readonly label: string;
  readonly facings: readonly number[];
  /** The sheet holds one side only, and mirrors supply the other. */
  readonly mirrored: boolean;
}

const [RIGHT, UP, LEFT, DOWN] = [0, 90, 180, 270];

function listed(facings: readonly number[], mirrored = false): FacingOrder {
  const names = facings.map(facingName).join(', ');
  return { label: names[0]!.toUpperCase() + names.slice(1), facings, mirrored };
}

/** Any order. Where no direction has its opposite side, mirrors supply those. */
export function orderOf(facings: readonly number[]): FacingOrder {
  const sideways = facings.filter((facing) => facing % 180 !== 90);
  const isOneSided = sideways.every((facing) => !facings.includes(wrapValue(180 - facing, 360)));
  return listed(facings, sideways.length > 0 && isOneSided);
}

function halfTurn(label: string, start: number, step: number): FacingOrder {
  const facings = [0, 1, 2, 3, 4].map((index) => wrapValue(start + index * step, 360));
  return { label, facings, mirrored: true };
}

function fullTurn(count: number, start: number, clockwise: boolean): FacingOrder {
  const step = (clockwise ? -360 : 360) / count;
  return {
    label: `${clockwise ? 'Clockwise' : 'Anticlockwise'} from ${facingName(start)}`,
    facings: Array.from({ length: count }, (_, index) =>
      wrapValue(Math.round((start + index * step) * 100) / 100, 360),
    ),
    mirrored: false,
  };
}

const USUAL_ORDERS: readonly FacingOrder[] = [
  listed([RIGHT], true),
  listed([LEFT], true),
  listed([DOWN]),
  listed([RIGHT, LEFT]),
  listed([LEFT, RIGHT]),
  listed([DOWN, UP]),
  listed([DOWN, RIGHT, UP], true),
  listed([DOWN, LEFT, UP], true),
  listed([DOWN, UP, RIGHT], true),
  listed([DOWN, UP, LEFT], true),
  listed([RIGHT, DOWN, UP], true),
  listed([UP, RIGHT, DOWN], true),
  listed([DOWN, UP, LEFT, RIGHT]),
  listed([DOWN, LEFT, RIGHT, UP]),
  listed([UP, DOWN, LEFT, RIGHT]),
  listed([DOWN, UP, RIGHT, LEFT]),
  listed([DOWN, RIGHT, LEFT, UP]),
  listed([LEFT, DOWN, UP, RIGHT]),
  halfTurn('Down to up, by the right', DOWN, 45),
  halfTurn('Down to up, by the left', DOWN, -45),
  halfTurn('Up to down, by the right', UP, -45),
  halfTurn('Up to down, by the left', UP, 45),
];

/** The orders that sheets of so many directions come in, the commonest first. */
export function ordersFor(directions: number): FacingOrder[] {
  const usual = USUAL_ORDERS.filter(({ facings }) => facings.length === directions);
  if (directions < 4 || directions === 5) return usual;
  const turns = [DOWN, UP, RIGHT].flatMap((start) =>
    [true, false].map((clockwise) => fullTurn(directions, start, clockwise)),
  );
  return [...usual, ...turns];
}
