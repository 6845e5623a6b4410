import { useRef, type ReactNode } from 'react';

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
  const mergeKey = useRef('');
  const beginDrag = (): void => void (mergeKey.current = crypto.randomUUID());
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
