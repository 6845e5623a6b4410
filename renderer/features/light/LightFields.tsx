import { LIGHT_RANGES, type Light } from '@shared/world/light';
import { type ReactNode } from 'react';
import { ColorField } from '../../ui/ColorField';
import { Checkbox, Field } from '../../ui/controls';
import { NumberSlider } from '../../ui/Slider';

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
  const first = lights[0]!;
  return (
    <>
      <Field label="Light">
        <ColorField
          label="Light colour"
          value={first.color}
          onChange={(color, key) => onChange({ color }, key)}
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
        return (
          <Field key={key} label={label}>
            <NumberSlider
              {...{ min, max, step }}
              label={`Light ${key}`}
              value={lights.every((each) => each[key] === first[key]) ? first[key] : undefined}
              onChange={(value, drag) => onChange({ [key]: value }, drag)}
            />
          </Field>
        );
      })}
    </>
  );
}
