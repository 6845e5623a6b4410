import { LIGHT_RANGES, type Light } from '@shared/world/light';
import { useId, type ReactNode } from 'react';
import { Checkbox, Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { Slider } from '../../ui/Slider';

const NUMBERS = [
  { key: 'radius', label: 'Radius', step: 0.25 },
  { key: 'brightness', label: 'Brightness', step: 0.05 },
  { key: 'cone', label: 'Cone', step: 5 },
  { key: 'flicker', label: 'Flicker', step: 0.05 },
] as const;

interface LightFieldsProps {
  /** Those that are edited together. A number that they do not share shows as mixed. */
  readonly lights: readonly Light[];
  readonly onChange: (changes: Partial<Light>, mergeKey?: string) => void;
  /** Beside the colour. */
  readonly children?: ReactNode;
}

export function LightFields({ lights, onChange, children }: LightFieldsProps): ReactNode {
  const colorKey = useId();
  const first = lights[0]!;
  return (
    <>
      <Field label="Light">
        <input
          type="color"
          className="input short"
          aria-label="Light colour"
          value={first.color}
          onChange={({ target }) => onChange({ color: target.value }, colorKey)}
        />
        <Checkbox
          label="Shadows"
          checked={lights.every(({ shadows }) => shadows)}
          onChange={(shadows) => onChange({ shadows })}
        />
        {children}
      </Field>
      {NUMBERS.map(({ key, label, step }) => {
        const [min, max] = LIGHT_RANGES[key];
        const range = { min, max, step };
        return (
          <Field key={key} label={label}>
            <Slider
              {...range}
              label={`Light ${key} slider`}
              value={first[key]}
              onChange={(value, drag) => onChange({ [key]: value }, drag)}
            />
            <NumberField
              {...range}
              label={`Light ${key}`}
              className="short"
              placeholder="Mixed"
              value={lights.every((each) => each[key] === first[key]) ? first[key] : undefined}
              onCommit={(value) => onChange({ [key]: value })}
            />
          </Field>
        );
      })}
    </>
  );
}
