import { MOST_STOPS, type Curve, type Stop } from '../assets/effect';
import { colorOf, rgba, rgbOf } from '../image/pixel';
import { clamp } from '../math/numbers';

type Mix<V> = (from: V, to: V, share: number) => V;

const mixNumbers: Mix<number> = (from, to, share) => from + (to - from) * share;

const mixColors: Mix<string> = (from, to, share) => {
  const channel = (shift: number): number =>
    Math.round(mixNumbers((rgbOf(from) >> shift) & 255, (rgbOf(to) >> shift) & 255, share));
  return colorOf(rgba(channel(0), channel(8), channel(16)));
};

function sample<V>(curve: Curve<V>, at: number, mix: Mix<V>): V {
  const next = curve.findIndex((stop) => stop.at > at);
  if (next <= 0) return curve.at(next)!.value;
  const [from, to] = [curve[next - 1]!, curve[next]!];
  return mix(from.value, to.value, (at - from.at) / (to.at - from.at));
}

export function valueAt(curve: Curve, at: number): number {
  return sample(curve, at, mixNumbers);
}

export function colorAt(curve: Curve<string>, at: number): string {
  return sample(curve, at, mixColors);
}

/** A stop cannot pass its neighbours. */
export function moveStop<V>(curve: Curve<V>, index: number, { at, value }: Stop<V>): Curve<V> {
  const held = clamp(at, curve[index - 1]?.at ?? 0, curve[index + 1]?.at ?? 1);
  return curve.with(index, { at: held, value });
}

/** Gives the new stop's index too. A full curve moves its nearest stop instead. */
export function addStop<V>(curve: Curve<V>, stop: Stop<V>): [Curve<V>, number] {
  if (curve.length < MOST_STOPS) {
    const index = curve.filter(({ at }) => at <= stop.at).length;
    return [curve.toSpliced(index, 0, stop), index];
  }
  const away = curve.map(({ at }) => Math.abs(at - stop.at));
  const nearest = away.indexOf(Math.min(...away));
  return [moveStop(curve, nearest, stop), nearest];
}

/** The last one stays. */
export function removeStop<V>(curve: Curve<V>, index: number): Curve<V> {
  return curve.length > 1 ? curve.toSpliced(index, 1) : curve;
}
