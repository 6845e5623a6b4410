import { type ReactNode } from 'react';
import { useMergeKey } from './mergeKey';
import { NumberField, type NumberFieldProps } from './NumberField';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly disabled?: boolean;
  /** `mergeKey` is the same throughout one drag. Pass it to `edit`, and the drag is one undo step. */
  readonly onChange: (value: number, mergeKey: string) => void;
}

export function Slider({ label, onChange, ...rest }: SliderProps): ReactNode {
  const [mergeKey, beginDrag] = useMergeKey();
  return (
    <input
      type="range"
      className="slider"
      aria-label={label}
      onFocus={beginDrag}
      onPointerDown={beginDrag}
      onChange={(event) => onChange(event.target.valueAsNumber, mergeKey.current)}
      {...rest}
    />
  );
}

interface NumberSliderProps extends Pick<
  NumberFieldProps,
  'label' | 'value' | 'step' | 'integer' | 'placeholder'
> {
  readonly min: number;
  readonly max: number;
  /** What may be typed, where that is more than the slider covers. */
  readonly typed?: readonly [min: number, max: number];
  readonly onChange: (value: number, mergeKey?: string) => void;
}

/** A number to drag or to type. */
export function NumberSlider({
  min,
  max,
  typed = [min, max],
  onChange,
  ...field
}: NumberSliderProps): ReactNode {
  const { label, value = min, step } = field;
  return (
    <>
      <Slider label={`${label} slider`} {...{ value, min, max, step, onChange }} />
      <NumberField
        className="short"
        placeholder="Mixed"
        min={typed[0]}
        max={typed[1]}
        onCommit={onChange}
        {...field}
      />
    </>
  );
}
