import type { Asset, ProjectAsset } from '@shared/assets/asset';
import { grow } from '@shared/math/geometry';
import { updateAssets } from '@shared/tagging/assets';
import { deleteFrame, duplicateFrame, moved, withDuration } from '@shared/tagging/frames';
import { plural } from '@shared/words';
import {
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  Copy,
  Film,
  Pause,
  Play,
  Trash2,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { useEditor } from '../../../editor/store';
import { Button, IconButton } from '../../../ui/Button';
import { Checkbox, Field } from '../../../ui/controls';
import { NumberField } from '../../../ui/NumberField';
import { EmptyState } from '../../../ui/Section';
import { NumberSlider } from '../../../ui/Slider';
import { idsOf, usePrimaryAsset, useSelectedAssets } from '../selection/state';
import { boundsAtPivot, Stage, stillOf } from '../stage/Stage';
import { FrameStrip } from './FrameStrip';

type Frames = ProjectAsset['frames'];

const LONGEST_FRAME_MS = 60_000;
const FASTEST_FPS = 30;

/** The frame that playback is on, or undefined while it is paused. */
function usePlayback({ frames }: Asset, playing: boolean): number | undefined {
  const [shown, setShown] = useState(0);
  const index = playing && frames.length > 1 ? shown % frames.length : undefined;
  const duration = frames[index ?? 0]!.duration;
  useEffect(() => {
    if (index === undefined) return;
    const timer = setTimeout(() => setShown(index + 1), duration);
    return () => clearTimeout(timer);
  }, [index, duration]);
  return index;
}

function AnimationEditor({ asset }: { readonly asset: ProjectAsset }): ReactNode {
  const editor = useEditor();
  const { length } = asset.frames;
  // The walks of all facings are edited as one.
  const alike = useSelectedAssets().filter(({ frames }) => frames.length === length);
  const [picked, setPicked] = useState(0);
  const [playing, setPlaying] = useState(true);
  const index = Math.min(picked, length - 1);
  const played = usePlayback(asset, playing);
  const total = asset.frames.reduce((sum, { duration }) => sum + duration, 0);
  const fps = Math.round((length * 10_000) / total) / 10;

  function change(label: string, rewrite: (frames: Frames) => Frames, mergeKey?: string): void {
    editor.edit(
      label,
      (tx) => updateAssets(tx, idsOf(alike), (each) => ({ frames: rewrite(each.frames) })),
      mergeKey,
    );
  }
  function move(from: number, to: number): void {
    change('Move frame', (frames) => moved(frames, from, to));
    setPicked(to);
  }
  function pick(at: number): void {
    setPicked(at);
    setPlaying(false);
  }
  const remove = (): void => change('Delete frame', (frames) => deleteFrame(frames, index));

  return (
    <div className="bench">
      <div className="bench-picture">
        <Stage
          role="img"
          aria-label="Animation stage"
          bounds={grow(boundsAtPivot([asset]), 2)}
          draw={(list) => list.addAtPivot(stillOf(asset, played ?? index), { x: 0, y: 0 })}
        />
        <FrameStrip
          asset={asset}
          current={index}
          playing={played}
          onPick={pick}
          onMove={move}
          onDelete={remove}
        />
      </div>
      <div className="bench-controls">
        <div className="row">
          <Button
            icon={playing ? Pause : Play}
            disabled={length === 1}
            onClick={() => setPlaying(!playing)}
          >
            {playing ? 'Pause animation' : 'Play animation'}
          </Button>
          <span className="muted numeric truncate">
            {plural(length, 'frame')}, {total} ms
          </span>
        </div>
        <Field label="Speed, fps">
          <NumberSlider
            label="Frames a second"
            value={fps}
            min={1}
            max={FASTEST_FPS}
            onChange={(rate, key) =>
              change('Set speed', (frames) => withDuration(frames, 1000 / rate), key)
            }
          />
        </Field>
        <Checkbox
          label="Play once, and stop on the last frame"
          checked={asset.once ?? false}
          onChange={(on) =>
            editor.edit('Play Once', (tx) =>
              updateAssets(tx, idsOf(alike), () => ({ once: on || undefined })),
            )
          }
        />
        <h3 className="heading">Frame {index + 1}</h3>
        <Field label="Duration">
          <NumberField
            label="Duration in milliseconds"
            value={asset.frames[index]!.duration}
            min={1}
            max={LONGEST_FRAME_MS}
            step={5}
            onCommit={(ms) => change('Set duration', (frames) => withDuration(frames, ms, index))}
          />
          <span className="muted short">ms</span>
        </Field>
        <div className="row">
          <IconButton
            icon={ArrowLeft}
            label="Move frame earlier"
            disabled={index === 0}
            onClick={() => move(index, index - 1)}
          />
          <IconButton
            icon={ArrowRight}
            label="Move frame later"
            disabled={index === length - 1}
            onClick={() => move(index, index + 1)}
          />
          <IconButton
            icon={Copy}
            label="Duplicate frame"
            onClick={() => change('Duplicate frame', (frames) => duplicateFrame(frames, index))}
          />
          <IconButton icon={Trash2} label="Delete frame" disabled={length === 1} onClick={remove} />
          <IconButton
            icon={ArrowLeftRight}
            label="Reverse frames"
            disabled={length === 1}
            onClick={() => change('Reverse frames', (frames) => frames.toReversed())}
          />
        </div>
        {alike.length > 1 && (
          <p className="studio-hint">
            Changes go to all {alike.length} selected assets that have {plural(length, 'frame')}.
          </p>
        )}
        <h3 className="heading">Selection</h3>
        <CommandButton id="assets.join" text="Join into one animation" />
        <CommandButton id="assets.split" text="Split into frames" />
      </div>
    </div>
  );
}

export function AnimationTab(): ReactNode {
  const asset = usePrimaryAsset();
  if (asset) return <AnimationEditor asset={asset} />;
  const hint = 'Select an animation to edit its frames, or several sprites to join them into one.';
  return <EmptyState icon={Film} title="Nothing selected" hint={hint} />;
}
