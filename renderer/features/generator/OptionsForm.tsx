import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { OPTION_RANGES, type CountOption } from '@shared/generate/options';
import { randomInt } from '@shared/math/random';
import { IconButton } from '../../ui/Button';
import { Checkbox, Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { Slider } from '../../ui/Slider';
import { setOptions, useGeneratorOptions } from './state';

interface CountProps {
  readonly name: CountOption;
  readonly label: string;
}

function CountField({ name, label }: CountProps): ReactNode {
  return (
    <NumberField
      label={label}
      integer
      value={useGeneratorOptions((options) => options[name])}
      onCommit={(value) => setOptions({ [name]: value })}
      {...OPTION_RANGES[name]}
    />
  );
}

/** The slider covers the usual values; more can be typed. */
function Count({ name, label, usual }: CountProps & { readonly usual: number }): ReactNode {
  return (
    <Field label={label}>
      <Slider
        label={`${label} slider`}
        value={useGeneratorOptions((options) => options[name])}
        min={OPTION_RANGES[name].min}
        max={usual}
        onChange={(value) => setOptions({ [name]: value })}
      />
      <div className="generator-count">
        <CountField name={name} label={label} />
      </div>
    </Field>
  );
}

export function OptionsForm({ keyColors }: { readonly keyColors: number }): ReactNode {
  const varied = useGeneratorOptions((options) => options.varied);
  return (
    <div className="generator-options stack">
      <Field label="Seed">
        <CountField name="seed" label="Seed" />
        <IconButton
          icon={Dices}
          label="New seed"
          onClick={() => setOptions({ seed: randomInt(Math.random, 1, 999_999) })}
        />
      </Field>
      <h3 className="heading">The chain</h3>
      <Count name="rooms" label="Rooms" usual={60} />
      <Count name="floors" label="Floors" usual={9} />
      <h3 className="heading">Extras</h3>
      <Count name="branches" label="Side rooms" usual={30} />
      <Count name="loops" label="Loops" usual={10} />
      <Count name="keys" label="Locked doors" usual={keyColors} />
      <Count name="monsters" label="Monsters" usual={60} />
      <Checkbox
        label="Vary the sizes of rooms"
        checked={varied}
        onChange={(checked) => setOptions({ varied: checked })}
      />
    </div>
  );
}
