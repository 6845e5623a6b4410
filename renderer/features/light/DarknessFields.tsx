import { NIGHT, type Darkness } from '@shared/world/light';
import { useId, type ReactNode } from 'react';
import { Checkbox, Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { Slider } from '../../ui/Slider';

interface DarknessFieldsProps {
  readonly darkness: Darkness | undefined;
  /** What counts while it has none of its own. */
  readonly inherited?: Darkness;
  readonly onChange: (darkness: Darkness | undefined, mergeKey?: string) => void;
}

/** Of a map, a floor or a room. */
export function DarknessFields({ darkness, inherited, onChange }: DarknessFieldsProps): ReactNode {
  const colorKey = useId();
  const setPercent = (percent: number, drag?: string): void =>
    onChange({ ...darkness!, amount: percent / 100 }, drag);
  const percent = { min: 0, max: 100, value: Math.round((darkness?.amount ?? 0) * 100) };
  return (
    <>
      <Field label="Darkness">
        <Checkbox
          label={inherited?.amount ? 'Its own' : 'Dark'}
          checked={darkness !== undefined}
          onChange={(has) => onChange(has ? (inherited?.amount ? inherited : NIGHT) : undefined)}
        />
        {darkness && (
          <input
            type="color"
            className="input short"
            aria-label="Darkness colour"
            value={darkness.color}
            onChange={({ target }) => onChange({ ...darkness, color: target.value }, colorKey)}
          />
        )}
      </Field>
      {darkness && (
        <Field label="Amount, %">
          <Slider {...percent} label="Darkness slider" onChange={setPercent} />
          <NumberField
            {...percent}
            label="Darkness amount"
            className="short"
            step={5}
            onCommit={(value) => setPercent(value)}
          />
        </Field>
      )}
    </>
  );
}
