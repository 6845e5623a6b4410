import type { ReactNode } from 'react';
import type { TagDefinition } from '@shared/assets/tags';
import { rangeOf } from '@shared/tagging/sweep';
import { wrapValue } from '@shared/tagging/values';
import { NumberSlider } from '../../../ui/Slider';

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
    <NumberSlider
      {...{ label, value, placeholder, min, step }}
      max={periodic ? max - step : max}
      typed={periodic ? [-Infinity, Infinity] : undefined}
      onChange={(to, drag) => onChange(periodic ? wrapValue(to, max) : to, drag)}
    />
  );
}
