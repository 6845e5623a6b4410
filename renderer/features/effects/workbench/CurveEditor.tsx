import type { Curve, Stop } from '@shared/assets/effect';
import type { Transaction } from '@shared/document/transaction';
import { clamp } from '@shared/math/numbers';
import { addStop, colorAt, moveStop, removeStop } from '@shared/particles/curves';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { useEditor } from '../../../editor/store';
import { ColorField } from '../../../ui/ColorField';
import { dragEdit } from '../../../ui/drag';
import { useMergeKey } from '../../../ui/mergeKey';

/** What an arrow key moves a stop by. */
const NUDGE = 0.02;
const ARROWS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-NUDGE, 0],
  ArrowRight: [NUDGE, 0],
  ArrowUp: [0, NUDGE],
  ArrowDown: [0, -NUDGE],
};

interface CurveProps<V> {
  readonly label: string;
  readonly curve: Curve<V>;
  readonly set: (tx: Transaction, curve: Curve<V>) => void;
}

interface TrackProps<V> extends CurveProps<V> {
  /** How high a value lies, from 0 to 1. */
  readonly heightOf: (value: V) => number;
  /** The value of a stop that is put at a place. `was` is the one that it had. */
  readonly valueAt: (at: number, height: number, was?: V) => V;
  readonly fillOf?: (value: V) => string;
  readonly onChoose?: (index: number) => void;
  readonly chosen?: number;
  readonly children: ReactNode;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const tidy = (share: number): number => Math.round(clamp(share, 0, 1) * 100) / 100;

/** Stops to drag. A press elsewhere adds one; a right click or Delete takes one away. */
function Track<V>(props: TrackProps<V>): ReactNode {
  const { label, curve, set, heightOf, valueAt, fillOf, onChoose, chosen, children } = props;
  const editor = useEditor();
  const track = useRef<HTMLDivElement>(null);
  const [mergeKey, renewKey] = useMergeKey();
  const step = `Change ${label.toLowerCase()}`;
  const placed = (at: number, height: number, was?: V): Stop<V> => ({
    at: tidy(at),
    value: valueAt(tidy(at), tidy(height), was),
  });

  function press(event: PointerEvent, grabbed?: number): void {
    event.stopPropagation();
    if (event.button !== 0) return;
    const { left, bottom, width, height } = track.current!.getBoundingClientRect();
    const under = (
      { clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>,
      was?: V,
    ): Stop<V> => placed((clientX - left) / width, (bottom - clientY) / height, was);
    const [from, index] = grabbed === undefined ? addStop(curve, under(event)) : [curve, grabbed];
    onChoose?.(index);
    dragEdit(
      editor.history,
      event,
      step,
      (tx, pointer) => set(tx, moveStop(from, index, under(pointer, from[index]!.value))),
      { atOnce: grabbed === undefined },
    );
  }

  function remove(index: number): void {
    if (curve.length > 1) editor.edit(step, (tx) => set(tx, removeStop(curve, index)));
  }

  function onKey(event: KeyboardEvent, index: number): void {
    const { at, value } = curve[index]!;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const moved = placed(at + arrow[0], heightOf(value) + arrow[1], value);
      editor.edit(step, (tx) => set(tx, moveStop(curve, index, moved)), mergeKey.current);
    } else if (event.key === 'Enter') {
      const other = curve[index + 1] ?? curve[index - 1] ?? { at: 1 - at, value };
      const between = placed((at + other.at) / 2, (heightOf(value) + heightOf(other.value)) / 2);
      editor.edit(step, (tx) => set(tx, addStop(curve, between)[0]));
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      // Left on nothing, a second Delete would be the library's.
      track.current!.querySelectorAll('button')[Math.max(0, index - 1)]!.focus();
      remove(index);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      ref={track}
      className="curve-track"
      role="group"
      aria-label={label}
      tabIndex={-1}
      onPointerDown={press}
      onKeyDown={(event) => {
        if (event.key !== 'Delete' && event.key !== 'Backspace') return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      {children}
      {curve.map(({ at, value }, index) => (
        <button
          key={index}
          type="button"
          className="curve-stop"
          aria-label={`${label}, stop ${index + 1}`}
          aria-pressed={chosen === undefined ? undefined : index === chosen}
          title={`${fillOf?.(value) ?? percent(heightOf(value))} at ${percent(at)} of its life`}
          style={{
            left: percent(at),
            bottom: percent(heightOf(value)),
            background: fillOf?.(value),
          }}
          onFocus={() => (renewKey(), onChoose?.(index))}
          onPointerDown={(event) => press(event, index)}
          onContextMenu={(event) => (event.preventDefault(), remove(index))}
          onKeyDown={(event) => onKey(event, index)}
        />
      ))}
    </div>
  );
}

export function CurveEditor(props: CurveProps<number>): ReactNode {
  const { label, curve } = props;
  const line = [{ ...curve[0]!, at: 0 }, ...curve, { ...curve.at(-1)!, at: 1 }]
    .map(({ at, value }) => `${at},${1 - value}`)
    .join(' ');
  return (
    <div className="curve">
      <span>{label}</span>
      <Track {...props} heightOf={(value) => value} valueAt={(_, height) => height}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
          <polygon points={`0,1 ${line} 1,1`} />
          <polyline points={line} />
        </svg>
      </Track>
    </div>
  );
}

export function GradientEditor(props: CurveProps<string>): ReactNode {
  const { label, curve, set } = props;
  const editor = useEditor();
  const [picked, pick] = useState(0);
  const chosen = Math.min(picked, curve.length - 1);
  const stop = curve[chosen]!;
  const stops = [curve[0]!, ...curve].map(({ at, value }) => `${value} ${percent(at)}`);
  const recolor = (value: string, mergeKey: string): void =>
    editor.edit(
      `Change ${label.toLowerCase()}`,
      (tx) => set(tx, curve.with(chosen, { ...stop, value })),
      mergeKey,
    );
  return (
    <div className="curve gradient">
      <span>{label}</span>
      <div className="row">
        <Track
          {...props}
          chosen={chosen}
          onChoose={pick}
          heightOf={() => 0.5}
          fillOf={(value) => value}
          valueAt={(at, _, was) => was ?? colorAt(curve, at)}
        >
          <div style={{ background: `linear-gradient(to right, ${stops.join()})` }} />
        </Track>
        <ColorField label="Colour of the stop" value={stop.value} onChange={recolor} />
      </div>
    </div>
  );
}
