import type { Asset, ProjectAsset } from '@shared/assets/asset';
import { matchParts } from '@shared/assets/characters';
import { own } from '@shared/collections';
import type { Transaction } from '@shared/document/transaction';
import type { DrawList } from '@shared/draw/drawList';
import { FACING_DOWN } from '@shared/math/angle';
import { grow, union, type Point } from '@shared/math/geometry';
import { pivotLike, setPivots, shiftedBy, type PivotRule } from '@shared/tagging/pivots';
import { plural } from '@shared/words';
import type { WorldSource } from '@shared/world/source';
import { Crosshair as CrosshairIcon } from 'lucide-react';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { useEditor } from '../../../editor/store';
import { takeArrow } from '../../../ui/arrows';
import { Button } from '../../../ui/Button';
import { Checkbox, Field, Segmented } from '../../../ui/controls';
import { dragEdit, type ScreenPointer } from '../../../ui/drag';
import { NumberField } from '../../../ui/NumberField';
import { EmptyState } from '../../../ui/Section';
import { Tooltip } from '../../../ui/Tooltip';
import { FrameStrip } from '../animation/FrameStrip';
import { idsOf, usePrimaryAsset, useSelectedAssets } from '../selection/state';
import { Crosshair, Outline, Stage, stillOf } from '../stage/Stage';
import { PIVOT_PRESETS, type PivotPreset } from './presets';

const LABEL = 'Move pivot';

const MOST_SKINS = 8;

/** The asset's other frames, then the rest of the selection. */
function otherFrames(asset: Asset, index: number, selected: readonly Asset[]): Asset[] {
  const frames = [...asset.frames.keys()].filter((other) => other !== index).slice(0, MOST_SKINS);
  const others = selected.filter((other) => other !== asset).slice(0, MOST_SKINS - frames.length);
  return [...frames.map((at) => stillOf(asset, at)), ...others.map((other) => stillOf(other, 0))];
}

/** The other parts of the first character that uses the asset's type, in the asset's pose. */
function otherParts({ settings, library }: WorldSource, { type, tags }: Asset): Asset[] {
  const character = settings.characters.find(({ parts }) => parts.some((p) => p.type === type));
  const parts =
    character?.parts.filter((part) => part.type !== type && part.point === undefined) ?? [];
  const facing = Number(own(tags, 'facing') ?? FACING_DOWN);
  const matched = matchParts(library, parts, { facing, state: `${own(tags, 'state') ?? 'idle'}` });
  return matched.flatMap(({ asset }) => asset ?? []);
}

function PivotEditor({ asset }: { readonly asset: ProjectAsset }): ReactNode {
  const editor = useEditor();
  const { world, sprites } = useEditor();
  const selected = useSelectedAssets();
  const [scope, setScope] = useState<'selection' | 'frame'>('selection');
  const [skins, setSkins] = useState({ frames: true, parts: true });
  const [picked, setPicked] = useState(0);
  const index = Math.min(picked, asset.frames.length - 1);
  const frame = asset.frames[index]!;
  const { pivot, width, height } = frame;
  const parts = otherParts(world, asset);

  function apply(tx: Transaction, rule: PivotRule): void {
    if (scope === 'selection') return setPivots(tx, idsOf(selected), rule);
    setPivots(tx, [asset.id], (each, _, at) => (at === index ? rule(each, asset, at) : each.pivot));
  }
  const place = (to: Point): void => editor.edit(LABEL, (tx) => apply(tx, pivotLike(frame, to)));

  async function applyPreset({ rule }: PivotPreset): Promise<void> {
    const loads = sprites.budget.showing(rule, () => selected.map((each) => sprites.load(each)));
    await Promise.allSettled(loads);
    sprites.budget.release(rule);
    editor.edit(LABEL, (tx) => apply(tx, rule(sprites)));
  }

  function press(event: PointerEvent, locate: (pointer: ScreenPointer) => Point): void {
    const follow = (tx: Transaction, pointer: ScreenPointer): void => {
      const { x, y } = locate(pointer);
      apply(tx, pivotLike(frame, { x: Math.round(x), y: Math.round(y) }));
    };
    dragEdit(editor.history, event, LABEL, follow, { atOnce: true });
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = takeArrow(event);
    if (!arrow) return;
    const rule = shiftedBy({ x: -arrow.x, y: -arrow.y });
    editor.edit(LABEL, (tx) => apply(tx, rule), `pivot ${asset.id} ${index} ${scope}`);
  }

  function draw(list: DrawList): void {
    for (const part of skins.parts ? parts : []) list.addAtPivot(part, pivot, 0.4);
    const ghosts = skins.frames ? otherFrames(asset, index, selected) : [];
    for (const ghost of ghosts) list.addAtPivot(ghost, pivot, 0.2);
    list.addAtPivot(stillOf(asset, index), pivot);
  }

  const rect = { x: 0, y: 0, width, height };
  const frameCount = selected.reduce((sum, { frames }) => sum + frames.length, 0);
  return (
    <div className="bench">
      <div className="bench-picture">
        <Stage
          role="application"
          aria-label="Pivot stage"
          tabIndex={0}
          style={{ cursor: 'crosshair' }}
          bounds={grow(union(rect, { ...pivot, width: 0, height: 0 }), Math.max(width, height) / 4)}
          draw={draw}
          onKeyDown={nudge}
          onPress={press}
        >
          {(view) => (
            <>
              <Outline view={view} rect={rect} />
              <Crosshair view={view} at={pivot} />
            </>
          )}
        </Stage>
        {asset.frames.length > 1 && <FrameStrip asset={asset} current={index} onPick={setPicked} />}
      </div>
      <div className="bench-controls">
        <p className="studio-hint">
          The pivot is the point that stands on the ground. Drag it, or nudge it with the arrow
          keys.
        </p>
        <Segmented
          label="Apply to"
          value={scope}
          options={[
            { value: 'selection', label: `Selection (${plural(frameCount, 'frame')})` },
            { value: 'frame', label: 'This frame' },
          ]}
          onChange={setScope}
        />
        <Field label="Pivot">
          <NumberField label="Pivot x" value={pivot.x} onCommit={(x) => place({ ...pivot, x })} />
          <NumberField label="Pivot y" value={pivot.y} onCommit={(y) => place({ ...pivot, y })} />
        </Field>
        <Field label="Put at">
          {PIVOT_PRESETS.map((preset) => (
            <Tooltip key={preset.label} label={preset.hint}>
              <Button onClick={() => void applyPreset(preset)}>{preset.label}</Button>
            </Tooltip>
          ))}
        </Field>
        <h3 className="heading">Onion skin</h3>
        <Checkbox
          label="Other selected frames"
          checked={skins.frames}
          disabled={frameCount === 1}
          onChange={(frames) => setSkins({ ...skins, frames })}
        />
        <Checkbox
          label="The character's other parts"
          checked={skins.parts}
          disabled={parts.length === 0}
          onChange={(parts) => setSkins({ ...skins, parts })}
        />
      </div>
    </div>
  );
}

export function PivotTab(): ReactNode {
  const asset = usePrimaryAsset();
  if (asset) return <PivotEditor asset={asset} />;
  const hint = 'Select one sprite or many in the grid, then drag the point that they stand on.';
  return <EmptyState icon={CrosshairIcon} title="Nothing selected" hint={hint} />;
}
