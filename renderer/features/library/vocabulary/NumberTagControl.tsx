import type { ReactNode } from 'react';
import type { TagDefinition } from '@shared/assets/tags';
import { clamp } from '@shared/math/numbers';
import { rangeOf } from '@shared/tagging/sweep';
import { wrapValue } from '@shared/tagging/values';
import { NumberField } from '../../../ui/NumberField';
import { Slider } from '../../../ui/Slider';

interface NumberTagControlProps {
  readonly tag: TagDefinition;
  readonly label: string;
  readonly value: number | undefined;
  readonly placeholder?: string;
  readonly onChange: (value: number, mergeKey?: string) => void;
}

/** A slider and a field for a number or a periodic tag. */
export function NumberTagControl(props: NumberTagControlProps): ReactNode {
  const { tag, label, value, placeholder, onChange } = props;
  const [min, max] = rangeOf(tag);
  const step = 10 ** Math.floor(Math.log10((max - min) / 50));
  const periodic = tag.kind === 'periodic';
  return (
    <>
      <Slider
        label={label}
        value={value ?? min}
        min={min}
        max={periodic ? max - step : max}
        step={step}
        onChange={onChange}
      />
      <NumberField
        className="narrow-field"
        label={`${label}, as a number`}
        value={value}
        step={step}
        placeholder={placeholder}
        onCommit={(typed) => onChange(periodic ? wrapValue(typed, max) : clamp(typed, min, max))}
      />
    </>
  );
}
