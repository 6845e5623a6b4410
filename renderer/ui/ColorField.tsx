import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './Button';
import { useMergeKey } from './mergeKey';

interface ColorFieldProps {
  readonly label: string;
  readonly value: string;
  /** `mergeKey` is the same for as long as the picker stays open. */
  readonly onChange: (color: string, mergeKey: string) => void;
  /** Give it while there is a colour to take away. */
  readonly onClear?: () => void;
}

export function ColorField({ label, value, onChange, onClear }: ColorFieldProps): ReactNode {
  const [mergeKey, renewKey] = useMergeKey();
  return (
    <>
      <input
        type="color"
        className="input"
        aria-label={label}
        title={value}
        value={value}
        onFocus={renewKey}
        onClick={renewKey}
        onChange={(event) => onChange(event.target.value, mergeKey.current)}
      />
      {onClear && <IconButton icon={X} label={`Clear ${label}`} onClick={onClear} />}
    </>
  );
}
