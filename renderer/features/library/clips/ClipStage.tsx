import { handedness, place, placePixel, unplace, type PosedPart } from '@shared/assets/bones';
import type { Rig } from '@shared/assets/characters';
import type { Stance } from '@shared/assets/clip';
import { DrawList, pixelRect, type DrawItem } from '@shared/draw/drawList';
import { drawRig, poseIn } from '@shared/draw/rig';
import { tintSprite } from '@shared/draw/tint';
import { facingOf } from '@shared/math/angle';
import { contains, grow, scaled, unionOf, type Point, type Rect } from '@shared/math/geometry';
import { wrap } from '@shared/math/numbers';
import type { Settings } from '@shared/world/settings';
import {
  useMemo,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { useEditor, useProject } from '../../../editor/store';
import { takeArrow } from '../../../ui/arrows';
import { dragEdit, type ScreenPointer } from '../../../ui/drag';
import { boundsAtPivot, Stage, type StageView } from '../stage/Stage';
import { keyed, keysAround, snapTime, type ClipEditing } from './editing';

const FEET = { x: 0, y: 0 };
const ONION = { tints: ['#ff7a6b', '#6bd0ff'], opacity: 0.5 };
/** In CSS pixels from the joint. */
const HANDLE_REACH = 64;
const SNAP_DEGREES = 15;
const SCALE_STEP = 0.05;

/** Turns the pointer's place, in the art's pixels, into the changes to a key. */
type Gesture = (at: Point, pointer: ScreenPointer) => Partial<Stance>;

function moving({ base, stance, unit }: PosedPart, from: Point): Gesture {
  const start = unplace(base, from);
  return (at) => {
    const { x, y } = unplace(base, at);
    return {
      x: Math.round(stance.x + (x - start.x) / unit),
      y: Math.round(stance.y + (y - start.y) / unit),
    };
  };
}

/** It counts whole turns, so that a key can spin a part. */
function turning(part: PosedPart, from: Point): Gesture {
  const bearing = ({ x, y }: Point): number => facingOf(x - part.x, y - part.y);
  let [last, rotation] = [bearing(from), part.stance.rotation];
  return (at, { shiftKey }) => {
    rotation += (wrap(last - bearing(at) + 180, 360) - 180) * handedness(part.base);
    last = bearing(at);
    const step = shiftKey ? SNAP_DEGREES : 1;
    return { rotation: Math.round(rotation / step) * step };
  };
}

function scaling(part: PosedPart, from: Point): Gesture {
  const axes = { ...part, scaleX: 1, scaleY: 1 };
  const start = unplace(axes, from);
  const snap = (scale: number): number => Math.round(scale / SCALE_STEP) * SCALE_STEP;
  return (at, { shiftKey }) => {
    const { x, y } = unplace(axes, at);
    const [across, down] = [x / start.x, y / start.y];
    const even = Math.max(SCALE_STEP, (across + down) / 2);
    const { scaleX, scaleY } = part.stance;
    return {
      scaleX: snap((scaleX || 1) * (shiftKey ? across : even)),
      scaleY: snap((scaleY || 1) * (shiftKey ? down : even)),
    };
  };
}

const GESTURES = { Move: moving, Turn: turning, Scale: scaling };

function showsAt(item: DrawItem, at: Point): boolean {
  const box = pixelRect(item);
  if (!contains(box, at.x, at.y)) return false;
  const { image, x, y } = item.sprite;
  const [column, row] = [at.x - box.x, at.y - box.y].map((away) => Math.floor(away / item.scale));
  return image.data[((y + row!) * image.width + x + column!) * 4 + 3]! > 0;
}

/** The character at rest with room to swing, and every place that a key takes a joint to. */
function boundsOf(settings: Settings, rig: Rig): Rect {
  const rest = poseIn(settings, { ...rig, clip: undefined }, 0).map(({ index, unit, frame }) =>
    scaled(boundsAtPivot(frame ? [rig.assets[index]!] : []), unit),
  );
  const body = unionOf(rest) ?? boundsAtPivot([]);
  const times = new Set(rig.clip!.clip!.tracks.flatMap(({ keys }) => keys.map(({ time }) => time)));
  const pivots = [...times]
    .flatMap((time) => poseIn(settings, rig, time))
    .map((part) => grow({ ...placePixel(part, part.joint), width: 0, height: 0 }, body.width / 4));
  return unionOf([grow(body, Math.max(body.width, body.height) / 2), ...pivots])!;
}

function Handles({
  view,
  part,
}: {
  readonly view: StageView;
  readonly part: PosedPart;
}): ReactNode {
  const joint = { x: view.origin.x + part.x * view.scale, y: view.origin.y + part.y * view.scale };
  const at = (x: number, y: number): CSSProperties => {
    const found = place({ ...joint, rotation: part.rotation, scaleX: 1, scaleY: 1 }, { x, y });
    return { left: found.x, top: found.y };
  };
  const corner = HANDLE_REACH * Math.SQRT1_2;
  return (
    <>
      <div
        className="clip-ring"
        style={{ ...at(0, 0), width: 2 * HANDLE_REACH, height: 2 * HANDLE_REACH }}
      />
      <div className="clip-handle" data-gesture="Move" title="Move" style={at(0, 0)} />
      <div
        className="clip-handle"
        data-gesture="Turn"
        title="Turn (Shift: by 15°)"
        style={at(0, -HANDLE_REACH)}
      />
      <div
        className="clip-handle"
        data-gesture="Scale"
        title="Scale (Shift: each way apart)"
        style={at(corner, corner)}
      />
    </>
  );
}

interface ClipStageProps {
  readonly editing: ClipEditing;
  readonly rig: Rig;
  readonly onion: boolean;
  readonly playing: boolean;
}

export function ClipStage({ editing, rig, onion, playing }: ClipStageProps): ReactNode {
  const editor = useEditor();
  const settings = useProject((project) => project.settings);
  const { clip, bones } = editing;
  const time = playing ? snapTime(clip, editing.time) : editing.time;
  const bounds = useMemo(() => boundsOf(settings, rig), [settings, rig]);
  const picked = poseIn(settings, rig, time)[bones.findIndex((bone) => bone === editing.part)];

  function draw(list: DrawList): void {
    keysAround(editing, time).forEach((ghost, side) => {
      if (!onion || playing || ghost === undefined) return;
      const first = list.items.length;
      drawRig(list, rig, FEET, ONION.opacity, ghost);
      for (const item of list.items.splice(first))
        list.items.push({ ...item, sprite: tintSprite(item.sprite, ONION.tints[side]) });
    });
    drawRig(list, rig, FEET, 1, editing.time);
  }

  function partAt(at: Point): PosedPart | undefined {
    const list = new DrawList(editor);
    const hits = drawRig(list, rig, FEET, 1, time).filter((_, index) =>
      showsAt(list.items[index]!, at),
    );
    return hits.at(-1);
  }

  function press(event: PointerEvent, locate: (pointer: ScreenPointer) => Point): void {
    const handle = (event.target as HTMLElement).dataset.gesture as
      keyof typeof GESTURES | undefined;
    const part = handle ? picked : partAt(locate(event));
    if (!part) return;
    const bone = bones[part.index]!;
    editing.pick(bone);
    editing.goTo(time);
    const gesture = GESTURES[handle ?? 'Move'](part, locate(event));
    dragEdit(editor.history, event, `${handle ?? 'Move'} the ${bone}`, (tx, pointer) =>
      editing.put(tx, keyed(clip, bone, time, gesture(locate(pointer), pointer))),
    );
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = takeArrow(event);
    if (!arrow || !picked) return;
    const [bone, { x, y, rotation }] = [bones[picked.index]!, picked.stance];
    const label = `${event.shiftKey ? 'Turn' : 'Move'} the ${bone}`;
    const changes = event.shiftKey
      ? { rotation: rotation + (arrow.x + arrow.y) * SNAP_DEGREES }
      : { x: x + arrow.x, y: y + arrow.y };
    editing.goTo(time);
    editing.edit(label, keyed(clip, bone, time, changes), `${label} ${time}`);
  }

  return (
    <Stage
      role="application"
      aria-label="Clip stage"
      tabIndex={0}
      bounds={bounds}
      draw={draw}
      onPress={press}
      onKeyDown={nudge}
    >
      {(view) => picked && !playing && <Handles view={view} part={picked} />}
    </Stage>
  );
}
