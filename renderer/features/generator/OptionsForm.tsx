import type { JudgedStamp } from '@shared/generate/judge';
import {
  ADVENTURE,
  OPTION_RANGES,
  SHAPES,
  type CountOption,
  type FlagOption,
} from '@shared/generate/options';
import { randomInt } from '@shared/math/random';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Checkbox, Field, Segmented } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { NumberSlider } from '../../ui/Slider';
import { setOptions, useGeneratorOptions } from './state';

interface CountProps {
  readonly name: CountOption;
  readonly label: string;
  readonly usual: number;
}

/** The slider covers the usual values; more can be typed. */
function Count({ name, label, usual }: CountProps): ReactNode {
  const { min, max } = OPTION_RANGES[name];
  return (
    <Field label={label}>
      <NumberSlider
        label={label}
        integer
        min={min}
        max={usual}
        typed={[min, max]}
        value={useGeneratorOptions((options) => options[name])}
        onChange={(value) => setOptions({ [name]: value })}
      />
    </Field>
  );
}

function Flag({ name, label }: { readonly name: FlagOption; readonly label: string }): ReactNode {
  const checked = useGeneratorOptions((options) => options[name]);
  return <Checkbox label={label} checked={checked} onChange={(on) => setOptions({ [name]: on })} />;
}

const SHAPE_OPTIONS = SHAPES.map((value) => ({
  value,
  label: value[0]!.toUpperCase() + value.slice(1),
}));

export function SeedField(): ReactNode {
  return (
    <Field label="Seed">
      <NumberField
        label="Seed"
        integer
        value={useGeneratorOptions((options) => options.seed)}
        onCommit={(seed) => setOptions({ seed })}
        {...OPTION_RANGES.seed}
      />
      <Button icon={Dices} onClick={() => setOptions({ seed: randomInt(Math.random, 1, 999_999) })}>
        Roll again
      </Button>
    </Field>
  );
}

interface FormProps {
  readonly keyColors: number;
  readonly stamps: readonly JudgedStamp[];
  readonly leftOut: readonly string[];
  readonly onLeaveOut: (ids: string[]) => void;
}

function StampList({ stamps, leftOut, onLeaveOut }: FormProps): ReactNode {
  if (stamps.length === 0)
    return <p className="muted">Save a room as a stamp, and dungeons can include it.</p>;
  return (
    <>
      <Count name="stampRooms" label="Stamp rooms" usual={20} />
      {stamps.map(({ stamp: { id, name }, refusal }) => (
        <div key={id}>
          <Checkbox
            label={name}
            checked={!refusal && !leftOut.includes(id)}
            disabled={refusal !== undefined}
            onChange={(on) =>
              onLeaveOut(on ? leftOut.filter((each) => each !== id) : [...leftOut, id])
            }
          />
          {refusal && <p className="generator-refusal tone-warning">Skipped: {refusal}.</p>}
        </div>
      ))}
    </>
  );
}

export function OptionsForm(props: FormProps): ReactNode {
  const shapes = useGeneratorOptions((options) => options.shapes);
  return (
    <div className="generator-options stack">
      <h3 className="heading">Layout</h3>
      <Count name="rooms" label="Rooms" usual={60} />
      <Count name="floors" label="Floors" usual={9} />
      <Count name="branches" label="Side rooms" usual={30} />
      <Count name="loops" label="Loops" usual={10} />
      <Count name="shortcuts" label="Shortcuts" usual={6} />
      <Flag name="winding" label="Wind back and forth" />
      <h3 className="heading">Looks</h3>
      <Segmented
        label="Shapes"
        value={shapes}
        options={SHAPE_OPTIONS}
        onChange={(value) => setOptions({ shapes: value })}
      />
      {shapes === 'boxes' && <Flag name="varied" label="Vary the sizes of rooms" />}
      <Flag name="decorate" label="Props, pools and treasure" />

      <h3 className="heading">Locks and fights</h3>
      <Count name="smallKeys" label="Small keys" usual={8} />
      <Count name="switches" label="Switches" usual={8} />
      <Count name="keys" label="Colour keys" usual={props.keyColors} />
      <Count name="ambushes" label="Ambushes" usual={8} />
      <Count name="monsters" label="Monsters" usual={60} />
      <Flag name="boss" label="A boss, and a boss key" />
      <h3 className="heading">Your stamps</h3>
      <StampList {...props} />
      <Button
        onClick={() => setOptions({ ...ADVENTURE, seed: useGeneratorOptions.getState().seed })}
      >
        Reset the options
      </Button>
    </div>
  );
}
