import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from './Button';
import { showDialog } from './dialogs';

interface PictureButtonProps {
  readonly label: string;
  /** The name of what is chosen. `children` is its picture. */
  readonly text: string;
  /** The dialog that a click opens. */
  readonly picker: ReactNode;
  /** Give it while there is a choice to take away. */
  readonly onClear?: () => void;
  readonly children: ReactNode;
}

/** Shows a choice of art, and opens its picker. */
export function PictureButton({
  label,
  text,
  picker,
  onClear,
  children,
}: PictureButtonProps): ReactNode {
  return (
    <>
      <Button
        className="picture-button"
        aria-label={label}
        aria-haspopup="dialog"
        onClick={() => void showDialog(picker)}
      >
        {children}
        <span className="truncate" title={text}>
          {text}
        </span>
      </Button>
      {onClear && <IconButton icon={X} label={`Clear ${label}`} onClick={onClear} />}
    </>
  );
}
