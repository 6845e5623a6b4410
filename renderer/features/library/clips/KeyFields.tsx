import { CLIP_LIMITS, EASES, stanceAt, type Ease, type Stance } from '@shared/assets/clip';
import { trackOf, withTrack } from '@shared/tagging/clips';
import { checkName } from '@shared/tagging/names';
import { CUE_TYPES } from '@shared/world/cueTypes';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checkbox, Select } from '../../../ui/controls';
import { Menu, MenuItem } from '../../../ui/Menu';
import { NumberField } from '../../../ui/NumberField';
import { TextField } from '../../../ui/TextField';
import { keyed, type ClipEditing } from './editing';

const EASE_LABELS: Record<Ease, string> = {
  linear: 'Linear',
  in: 'Speed up',
  out: 'Slow down',
  in_out: 'Smooth',
  hold: 'Hold',
};

const FIELDS: readonly [name: keyof Stance, label: string, most: number, step: number][] = [
  ['x', 'X', CLIP_LIMITS.shift, 1],
  ['y', 'Y', CLIP_LIMITS.shift, 1],
  ['rotation', 'Turn', CLIP_LIMITS.rotation, 15],
  ['scaleX', 'Scale X', CLIP_LIMITS.scale, 0.1],
  ['scaleY', 'Scale Y', CLIP_LIMITS.scale, 0.1],
  ['order', 'Order', CLIP_LIMITS.order, 1],
];

interface Props {
  readonly editing: ClipEditing;
}

/** How the picked part stands at the playhead. A change keys it there. */
export function KeyFields({ editing, part }: Props & { readonly part: string }): ReactNode {
  const { clip, time, edit } = editing;
  const track = trackOf(clip, part);
  const stance = stanceAt(clip, track.keys, time);
  const key = track.keys.find((each) => each.time === time);
  return (
    <div className="clip-fields">
      {FIELDS.map(([name, label, most, step]) => (
        <label
          key={name}
          title={
            name === 'order' ? 'How many parts it moves in front of; below 0, behind' : undefined
          }
        >
          {label}
          <NumberField
            label={label}
            value={Math.round(stance[name] * 100) / 100}
            {...{ min: -most, max: most, step, integer: name === 'order' }}
            onCommit={(value) =>
              edit(`Key the ${part}`, keyed(clip, part, time, { [name]: value }))
            }
          />
        </label>
      ))}
      <label className="wide">
        To the next key
        <Select
          label="Easing"
          value={key?.ease ?? 'linear'}
          disabled={!key}
          options={EASES.map((value) => ({ value, label: EASE_LABELS[value] }))}
          onChange={(ease) => edit('Set easing', keyed(clip, part, time, { ease }))}
        />
      </label>
      <Checkbox
        label="Flip art"
        checked={track.flip === true}
        onChange={(flip) => edit(`Flip the ${part}`, withTrack(clip, { ...track, flip }))}
      />
    </div>
  );
}

/** The events at the playhead. */
export function EventFields({ editing: { clip, time, edit } }: Props): ReactNode {
  const { events } = clip;
  const rename = (index: number, typed: string): void => {
    const name = checkName('event', typed, []);
    edit('Rename event', { ...clip, events: events.with(index, { time, name }) });
  };
  return (
    <div className="row clip-events">
      <Menu label="Add event" icon={Plus} text>
        {Object.keys(CUE_TYPES).map((name) => (
          <MenuItem
            key={name}
            label={name}
            onSelect={() => edit('Add event', { ...clip, events: [...events, { time, name }] })}
          />
        ))}
      </Menu>
      {events.map(
        (event, index) =>
          event.time === time && (
            <TextField
              key={index}
              label="Event name"
              value={event.name}
              onCommit={(typed) => rename(index, typed)}
            />
          ),
      )}
      <span className="studio-hint">An event asks for a sound and an effect of its name.</span>
    </div>
  );
}
