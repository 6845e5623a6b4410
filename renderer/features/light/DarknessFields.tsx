import { NIGHT, type Darkness } from '@shared/world/light';
import { type ReactNode } from 'react';
import { ColorField } from '../../ui/ColorField';
import { Checkbox, Field } from '../../ui/controls';
import { NumberSlider } from '../../ui/Slider';

interface DarknessFieldsProps {
  readonly darkness: Darkness | undefined;
  /** What counts while it has none of its own. */
  readonly inherited?: Darkness;
  readonly onChange: (darkness: Darkness | undefined, mergeKey?: string) => void;
}

/** Of a map, a floor or a room. */
export function DarknessFields({ darkness, inherited, onChange }: DarknessFieldsProps): ReactNode {
  return (
    <>
      <Field label="Darkness">
        <Checkbox
          label={inherited?.amount ? 'Its own' : 'Dark'}
          checked={darkness !== undefined}
          onChange={(has) => onChange(has ? (inherited?.amount ? inherited : NIGHT) : undefined)}
        />
        {darkness && (
          <ColorField
            label="Darkness colour"
            value={darkness.color}
            onChange={(color, key) => onChange({ ...darkness, color }, key)}
          />
        )}
      </Field>
      {darkness && (
        <Field label="Amount, %">
          <NumberSlider
            label="Darkness amount"
            min={0}
            max={100}
            value={Math.round(darkness.amount * 100)}
            onChange={(percent, drag) => onChange({ ...darkness, amount: percent / 100 }, drag)}
          />
        </Field>
      )}
    </>
  );
}
