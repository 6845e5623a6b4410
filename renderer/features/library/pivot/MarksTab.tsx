import type { Frame, ProjectAsset } from '@shared/assets/asset';
import { sameValue, uniqueNamer } from '@shared/collections';
import type { Transaction } from '@shared/document/transaction';
import { LIMITS } from '@shared/limits';
import { grow, union, unionOf, type Point, type Rect } from '@shared/math/geometry';
import {
  boxLike,
  boxOf,
  changeFrames,
  marksOn,
  renameMark,
  sameMark,
  withMark,
  type Mark,
} from '@shared/tagging/marks';
import { plural } from '@shared/words';
import { CircleDot, Plus, Scan, Square, Trash2 } from 'lucide-react';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { visibleRect } from '../../../editor/SpriteThumb';
import { useEditor } from '../../../editor/store';
import { takeArrow } from '../../../ui/arrows';
import { Button, IconButton } from '../../../ui/Button';
import { Field, Segmented } from '../../../ui/controls';
import { dragEdit, type ScreenPointer } from '../../../ui/drag';
import { NumberField } from '../../../ui/NumberField';
import { EmptyState } from '../../../ui/Section';
import { TextField } from '../../../ui/TextField';
import { FrameStrip } from '../animation/FrameStrip';
import { idsOf, usePrimaryAsset, useSelectedAssets } from '../selection/state';
import { Outline, Stage, stillOf, type StageView } from '../stage/Stage';
import { grabAt } from './grabbing';
import './marks.css';

/** In CSS pixels. */
const GRAB_REACH = 7;
const KINDS = {
  hitboxes: { noun: 'hitbox', firstName: 'body', icon: Square },
  points: { noun: 'attach point', firstName: 'hand', icon: CircleDot },
} as const;

function Marks({
  view: { origin, scale },
  frame,
  chosen,
}: {
  readonly view: StageView;
  readonly frame: Frame;
  readonly chosen: Mark;
}): ReactNode {
  return marksOn([frame]).map((mark) => {
    const { x, y, width, height } = boxOf(frame, mark)!;
    const style = {
      left: origin.x + x * scale,
      top: origin.y + y * scale,
      width: width * scale,
      height: height * scale,
    };
    return (
      <div
        key={mark.kind + mark.name}
        className={`stage-mark ${mark.kind}`}
        data-chosen={sameMark(mark, chosen) || undefined}
        style={style}
      >
        <span>{mark.name}</span>
      </div>
    );
  });
}

function BoxFields({
  box,
  onChange,
}: {
  readonly box: Rect;
  readonly onChange: (box: Rect) => void;
}): ReactNode {
  const field = (key: keyof Rect, min: number): ReactNode => (
    <NumberField
      label={`Mark ${key}`}
      integer={min > 0}
      min={min}
      max={LIMITS.imageSide}
      value={box[key]}
      onCommit={(value) => onChange({ ...box, [key]: value })}
    />
  );
  return (
    <>
      <Field label="At">
        {field('x', -LIMITS.imageSide)}
        {field('y', -LIMITS.imageSide)}
      </Field>
      {box.width > 0 && (
        <Field label="Size">
          {field('width', 1)}
          {field('height', 1)}
        </Field>
      )}
    </>
  );
}

function MarksEditor({ asset }: { readonly asset: ProjectAsset }): ReactNode {
  const editor = useEditor();
  const selected = useSelectedAssets();
  const [scope, setScope] = useState<'selection' | 'frame'>('selection');
  const [picked, setPicked] = useState(0);
  const [wanted, choose] = useState<Mark>();
  const index = Math.min(picked, asset.frames.length - 1);
  const frame = asset.frames[index]!;
  const frames = selected.flatMap((each) => each.frames);
  const marks = marksOn(frames);
  const chosen = marks.find((mark) => sameMark(mark, wanted)) ?? marks[0] ?? freshMark('hitboxes');
  const box = boxOf(frame, chosen);
  const { noun } = KINDS[chosen.kind];
  const whole = { x: 0, y: 0, width: frame.width, height: frame.height };

  function freshMark(kind: Mark['kind']): Mark {
    return { kind, name: uniqueNamer(marks.map(({ name }) => name))(KINDS[kind].firstName) };
  }

  function apply(tx: Transaction, mark: Mark, to: Rect | undefined): void {
    changeFrames(tx, scope === 'selection' ? idsOf(selected) : [asset.id], (each, at) =>
      scope === 'selection' || at === index
        ? withMark(each, mark, to && boxLike(frame, to, each))
        : each,
    );
  }

  const place = (to: Rect, mergeKey?: string): void =>
    editor.edit(`Move ${noun}`, (tx) => apply(tx, chosen, to), mergeKey);
  const remove = (): void => editor.edit(`Remove ${noun}`, (tx) => apply(tx, chosen, undefined));

  /** A hitbox begins round the visible pixels, and a point in their middle. */
  function add(kind: Mark['kind']): void {
    const sprite = editor.sprites.sprite(asset, index);
    const { x, y, width, height } = (sprite && visibleRect(sprite)) ?? whole;
    const middle = { x: x + (width >> 1), y: y + (height >> 1), width: 0, height: 0 };
    const mark = freshMark(kind);
    editor.edit(`Add ${KINDS[kind].noun}`, (tx) =>
      apply(tx, mark, kind === 'points' ? middle : { x, y, width, height }),
    );
    choose(mark);
  }

  function press(event: PointerEvent, locate: (pointer: ScreenPointer) => Point): void {
    if (event.button !== 0) return;
    const start = locate(event);
    const reach = locate({ ...event, clientX: event.clientX + GRAB_REACH }).x - start.x;
    const { mark, boxAt } = grabAt(frame, chosen, start, reach);
    // A click on a mark only chooses it. One beside the chosen point puts that there.
    const atOnce = mark.kind === 'points' && !sameValue(boxAt(start), boxOf(frame, mark));
    dragEdit(
      editor.history,
      event,
      `Move ${KINDS[mark.kind].noun}`,
      (tx, pointer) => apply(tx, mark, boxAt(locate(pointer))),
      { atOnce },
    );
    choose(mark);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Delete' || event.key === 'Backspace') {
      // Here these keys are about a mark, and must not delete the asset.
      event.preventDefault();
      return remove();
    }
    const arrow = takeArrow(event);
    if (arrow && box)
      place(
        { ...box, x: box.x + arrow.x, y: box.y + arrow.y },
        `${chosen.name} ${asset.id} ${index} ${scope}`,
      );
  }

  const shown = unionOf([whole, ...marksOn([frame]).map((mark) => boxOf(frame, mark)!)])!;
  return (
    <div className="bench">
      <div className="bench-picture">
        <Stage
          role="application"
          aria-label="Hitbox stage"
          tabIndex={0}
          style={{ cursor: 'crosshair' }}
          bounds={union(grow(whole, Math.max(whole.width, whole.height) / 4), shown)}
          draw={(list) => list.addAtPivot(stillOf(asset, index), frame.pivot)}
          onKeyDown={handleKey}
          onPress={press}
        >
          {(view) => (
            <>
              <Outline view={view} rect={whole} />
              <Marks view={view} frame={frame} chosen={chosen} />
            </>
          )}
        </Stage>
        {asset.frames.length > 1 && (
          <FrameStrip
            asset={asset}
            current={index}
            onPick={(at) => {
              setPicked(at);
              setScope('frame');
            }}
          />
        )}
      </div>
      <div className="bench-controls">
        <div className="row">
          <Button icon={Plus} onClick={() => add('hitboxes')}>
            Hitbox
          </Button>
          <Button icon={Plus} onClick={() => add('points')}>
            Attach point
          </Button>
        </div>
        <Segmented
          label="Apply to"
          value={scope}
          options={[
            { value: 'selection', label: `Selection (${plural(frames.length, 'frame')})` },
            { value: 'frame', label: 'This frame' },
          ]}
          onChange={setScope}
        />
        {marks.length > 0 && (
          <>
            <div className="chips" role="group" aria-label="Hitboxes and attach points">
              {marks.map((mark) => (
                <Button
                  key={mark.kind + mark.name}
                  icon={KINDS[mark.kind].icon}
                  pressed={mark === chosen}
                  onClick={() => choose(mark)}
                >
                  {mark.name}
                </Button>
              ))}
            </div>
            <Field label="Name">
              <TextField
                label={`Name of the ${noun}`}
                value={chosen.name}
                onCommit={(name) =>
                  choose(
                    editor.edit(`Rename ${noun}`, (tx) => renameMark(tx, selected, chosen, name)),
                  )
                }
              />
              <IconButton
                icon={Trash2}
                label={`Remove ${noun}`}
                disabled={!box && scope === 'frame'}
                onClick={remove}
              />
            </Field>
            {box ? (
              <BoxFields box={box} onChange={place} />
            ) : (
              <p className="tone-warning">
                Not on this frame. Drag on the picture to put it there.
              </p>
            )}
          </>
        )}
        <p className="studio-hint">
          Drag a box, its edges or a point, or nudge it with the arrow keys. A character’s parts can
          hang from attach points. Hitboxes are only exported, for your game’s own code.
        </p>
      </div>
    </div>
  );
}

export function MarksTab(): ReactNode {
  const asset = usePrimaryAsset();
  if (asset) return <MarksEditor asset={asset} />;
  const hint = 'Select one sprite or many in the grid, then draw their hitboxes and attach points.';
  return <EmptyState icon={Scan} title="Nothing selected" hint={hint} />;
}
