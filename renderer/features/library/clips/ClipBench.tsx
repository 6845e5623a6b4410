import type { ProjectAsset } from '@shared/assets/asset';
import { boneNames, lacksJoint } from '@shared/assets/bones';
import type { Part } from '@shared/assets/characters';
import { CLIP_LIMITS, type Clip } from '@shared/assets/clip';
import { changeClip, rigOfClip, stretched, trackOf, withoutKey } from '@shared/tagging/clips';
import { mirrorable } from '@shared/tagging/mirror';
import {
  Bone,
  Diamond,
  Film,
  Layers2,
  Pause,
  Play,
  Repeat,
  SkipBack,
  SkipForward,
  Trash2,
} from 'lucide-react';
import { useEffect, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { CommandItem } from '../../../editor/CommandButton';
import { useEditor, useProject } from '../../../editor/store';
import { IconButton } from '../../../ui/Button';
import { Select } from '../../../ui/controls';
import { Menu, MenuItem } from '../../../ui/Menu';
import { NumberField } from '../../../ui/NumberField';
import { reportError } from '../../../ui/toasts';
import { bakeToFrames, showBones } from './actions';
import './clips.css';
import { ClipStage } from './ClipStage';
import { keyed, keysAround, snapTime, TIME_STEP, type ClipEditing } from './editing';
import { EventFields, KeyFields } from './KeyFields';
import { Timeline } from './Timeline';

const SPEEDS = ['1', '0.5', '0.25', '0.1'].map((value) => ({ value, label: `${value}×` }));
/** A clip that plays once rests this long before it is shown again. */
const REST_MS = 400;

interface Playhead {
  readonly time: number;
  readonly playing: boolean;
}

function jointHint({ parent, point }: Part): string {
  return parent && point
    ? `No joint: in Hitboxes, give "${parent}" a point named "${point}" at this facing.`
    : 'No joint: add a point in Hitboxes, then set Hangs in Character.';
}

function usePlayhead({ duration, once }: Clip, speed: number): [Playhead, (to: Playhead) => void] {
  const [head, setHead] = useState<Playhead>({ time: 0, playing: false });
  useEffect(() => {
    if (!head.playing) return;
    const period = duration + (once ? REST_MS * speed : 0);
    let last: number | undefined;
    let request = requestAnimationFrame(function advance(now) {
      const passed = (now - (last ?? now)) * speed;
      last = now;
      setHead((was) => (was.playing ? { ...was, time: (was.time + passed) % period } : was));
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [head.playing, duration, once, speed]);
  return [{ ...head, time: Math.min(head.time, duration) }, setHead];
}

export default function ClipBench({ asset }: { readonly asset: ProjectAsset }): ReactNode {
  const editor = useEditor();
  const library = useProject((project) => project.library);
  const settings = useProject((project) => project.settings);
  const rig = useMemo(() => rigOfClip({ library, settings }, asset), [library, settings, asset]);
  const clip = asset.clip!;
  const bones = boneNames(rig.parts);
  const [picked, pick] = useState(bones.at(-1));
  const [onion, setOnion] = useState(true);
  const [speed, setSpeed] = useState('1');
  const [{ time, playing }, setHead] = usePlayhead(clip, Number(speed));
  const part = bones.find((bone) => bone === picked);
  const character = settings.characters.find(({ name }) => name === asset.type);
  const editing: ClipEditing = {
    ...{ clip, bones, part, time, pick },
    goTo: (to) => setHead({ time: to, playing: false }),
    put: (tx, changed) => changeClip(tx, asset.id, () => changed),
    edit: (label, changed, mergeKey) =>
      editor.edit(label, (tx) => editing.put(tx, changed), mergeKey),
  };
  const [before, after] = keysAround(editing, time);
  const isOnMarker = (part === undefined ? clip.events : trackOf(clip, part).keys).some(
    (marker) => marker.time === time,
  );

  const stop = (): void => editing.goTo(playing ? snapTime(clip, time) : time);
  const actions = {
    play: () => (playing ? stop() : setHead({ time, playing: true })),
    back: () => editing.goTo(before ?? 0),
    on: () => editing.goTo(after ?? clip.duration),
    key() {
      if (part !== undefined && !playing) editing.edit(`Key the ${part}`, keyed(clip, part, time));
    },
    remove() {
      if (!isOnMarker) return;
      if (part !== undefined) return editing.edit('Delete Key', withoutKey(clip, part, time));
      editing.edit('Delete Event', {
        ...clip,
        events: clip.events.filter((each) => each.time !== time),
      });
    },
  };
  const shortcuts = new Map([
    [' ', actions.play],
    [',', actions.back],
    ['.', actions.on],
    ['k', actions.key],
    ['Delete', actions.remove],
    ['Backspace', actions.remove],
  ]);

  function handleKey(event: KeyboardEvent): void {
    const action = shortcuts.get(event.key);
    const takers =
      event.key === ' ' ? 'input, select, button, [role=menu] *' : 'input, [role=menu] *';
    if (!action || event.ctrlKey || event.metaKey || (event.target as Element).matches(takers))
      return;
    event.preventDefault();
    action();
  }

  return (
    <div className="clip-bench" onKeyDown={handleKey}>
      <div className="bench-picture">
        <ClipStage {...{ editing, rig, onion, playing }} />
      </div>
      <div className="clip-side">
        <div className="row studio-bar">
          <IconButton icon={SkipBack} label="Previous key" shortcut="," onClick={actions.back} />
          <IconButton
            icon={playing ? Pause : Play}
            label={playing ? 'Stop clip' : 'Play clip'}
            shortcut="Space"
            onClick={actions.play}
          />
          <IconButton icon={SkipForward} label="Next key" shortcut="." onClick={actions.on} />
          <Select label="Playback speed" value={speed} options={SPEEDS} onChange={setSpeed} />
          <IconButton
            icon={Layers2}
            label="Onion skin"
            pressed={onion}
            onClick={() => setOnion(!onion)}
          />
          <IconButton
            icon={Diamond}
            label="Set key"
            shortcut="K"
            disabled={playing || part === undefined}
            onClick={actions.key}
          />
          <IconButton
            icon={Trash2}
            label={part === undefined ? 'Delete event' : 'Delete key'}
            shortcut="Delete"
            disabled={!isOnMarker}
            onClick={actions.remove}
          />
          <span className="grow" />
          <NumberField
            className="short"
            label="Length"
            title="The clip's length. Its keys stretch with it."
            value={clip.duration}
            {...{ min: TIME_STEP, max: CLIP_LIMITS.time, step: TIME_STEP, integer: true }}
            onCommit={(duration) => editing.edit('Set Length', stretched(clip, duration))}
          />
          <span className="muted">ms</span>
          <IconButton
            icon={Repeat}
            label="Loop"
            pressed={!clip.once}
            onClick={() => editing.edit('Set Looping', { ...clip, once: !clip.once || undefined })}
          />
          <Menu label="Clip">
            {mirrorable(editor.world, [asset]).length > 0 && <CommandItem id="assets.mirror" />}
            <MenuItem
              icon={Bone}
              label="Show its bones"
              disabled={!character}
              onSelect={() => showBones(editor, character!)}
            />
            <MenuItem
              icon={Film}
              label="Bake to frames"
              disabled={!character}
              onSelect={() => void bakeToFrames(editor, character!).catch(reportError)}
            />
          </Menu>
        </div>
        <Timeline editing={editing} />
        {part !== undefined && lacksJoint(rig, bones.indexOf(part)) && (
          <p className="studio-hint clip-hint">{jointHint(rig.parts[bones.indexOf(part)]!)}</p>
        )}
        <div onPointerDown={stop} onFocus={stop}>
          {part === undefined ? (
            <EventFields editing={editing} />
          ) : (
            <KeyFields editing={editing} part={part} />
          )}
        </div>
      </div>
    </div>
  );
}
