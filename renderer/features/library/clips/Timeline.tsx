import type { Clip } from '@shared/assets/clip';
import { trackOf, withTrack } from '@shared/tagging/clips';
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { useEditor } from '../../../editor/store';
import { takeArrow } from '../../../ui/arrows';
import { dragEdit, trackDrag, type ScreenPointer } from '../../../ui/drag';
import { snapTime, TIME_STEP, type ClipEditing } from './editing';

const TICK_STEPS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];
const MOST_TICKS = 8;

/** A key or an event. */
interface Marker {
  readonly time: number;
  readonly label: string;
  readonly text?: string;
  /** The clip with it at another time. With `copies`, it stays at its own too. */
  readonly movedTo: (time: number, copies: boolean) => Clip;
}

function markersOf(clip: Clip, part: string | undefined): Marker[] {
  if (part === undefined) {
    return clip.events.map((event, index) => ({
      time: event.time,
      label: `${event.name} at ${event.time} ms`,
      text: event.name,
      movedTo: (time, copies) => ({
        ...clip,
        events: clip.events.toSpliced(index, copies && time !== event.time ? 0 : 1, {
          ...event,
          time,
        }),
      }),
    }));
  }
  const track = trackOf(clip, part);
  return track.keys.map((key) => ({
    time: key.time,
    label: `${part} key at ${key.time} ms`,
    movedTo(time, copies) {
      const others = track.keys.filter((other) => other.time !== time && (copies || other !== key));
      return withTrack(clip, { ...track, keys: [...others, { ...key, time }] });
    },
  }));
}

/** A row of keys for each part, and one of events. */
export function Timeline({ editing }: { readonly editing: ClipEditing }): ReactNode {
  const editor = useEditor();
  const ruler = useRef<HTMLDivElement>(null);
  const { clip, bones, time, goTo, pick } = editing;
  const rows = [...bones, undefined];
  const left = (at: number): string => `${(100 * Math.min(at, clip.duration)) / clip.duration}%`;
  const tick = TICK_STEPS.find((step) => clip.duration / step <= MOST_TICKS)!;
  const ticks = Array.from({ length: Math.floor(clip.duration / tick) + 1 }, (_, at) => at * tick);

  function timeAt({ clientX }: ScreenPointer): number {
    const { x, width } = ruler.current!.getBoundingClientRect();
    return snapTime(clip, ((clientX - x) / width) * clip.duration);
  }

  function scrub(event: PointerEvent): void {
    goTo(timeAt(event));
    trackDrag(event, { move: (pointer) => goTo(timeAt(pointer)), end: () => undefined });
  }

  function carry(event: PointerEvent, part: string | undefined, marker: Marker): void {
    event.stopPropagation();
    pick(part);
    goTo(marker.time);
    const label = `${event.altKey ? 'Copy' : 'Move'} ${part === undefined ? 'event' : 'key'}`;
    dragEdit(editor.history, event, label, (tx, pointer) => {
      editing.put(tx, marker.movedTo(timeAt(pointer), event.altKey));
      goTo(timeAt(pointer));
    });
  }

  function step(event: KeyboardEvent): void {
    const arrow = takeArrow(event);
    if (!arrow) return;
    const to = snapTime(clip, time + arrow.x * TIME_STEP);
    const marker = markersOf(clip, editing.part).find((each) => each.time === time);
    if (event.shiftKey && marker && arrow.x) editing.edit('Move Key', marker.movedTo(to, false));
    if (arrow.x) goTo(to);
    else pick(rows.at((rows.indexOf(editing.part) + arrow.y) % rows.length));
  }

  return (
    <div
      className="clip-timeline"
      role="application"
      aria-label="Timeline"
      tabIndex={0}
      onKeyDown={step}
    >
      <div className="clip-row clip-ruler">
        <output aria-label="Playhead" aria-live="off">
          {Math.round(time)} ms
        </output>
        <div ref={ruler} className="clip-lane" onPointerDown={scrub}>
          {ticks.map((at) => (
            <span key={at} style={{ left: left(at) }}>
              {at}
            </span>
          ))}
          <i style={{ left: left(time) }} />
        </div>
      </div>
      {rows.map((part, row) => (
        <div
          key={row}
          className="clip-row"
          role="group"
          aria-label={part ?? 'Events'}
          aria-current={part === editing.part}
          onPointerDown={() => pick(part)}
        >
          <span className={part === undefined ? 'muted' : 'truncate'}>{part ?? 'Events'}</span>
          <div className="clip-lane" onPointerDown={scrub}>
            <i style={{ left: left(time) }} />
            {markersOf(clip, part).map((marker, index) => (
              <div
                key={index}
                role="button"
                className={part === undefined ? 'clip-marker event' : 'clip-marker'}
                aria-label={marker.label}
                aria-pressed={part === editing.part && marker.time === time}
                title={`${marker.label}. Drag to move it, or with Alt to copy it.`}
                style={{ left: left(marker.time) }}
                onPointerDown={(event) => carry(event, part, marker)}
              >
                {marker.text}
              </div>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
