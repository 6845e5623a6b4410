import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button, IconButton } from './Button';
import { useDialogs } from './dialogs';
import { dismissToast, MOST_TOASTS, toastsInSight, useToasts, type Toast } from './toasts';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };
const READING_MS = 3000;
const MS_PER_LETTER = 40;

/** An error stays until it is dismissed; the rest go once they were in sight long enough to read. */
function ToastRow({ id, tone, message }: Toast): ReactNode {
  useEffect(() => {
    if (tone === 'error') return;
    const timer = setTimeout(() => dismissToast(id), READING_MS + message.length * MS_PER_LETTER);
    return () => clearTimeout(timer);
  }, [id, tone, message]);
  const Icon = ICONS[tone];
  return (
    <div className={`toast tone-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon size={16} />
      <p className="grow">{message}</p>
      <IconButton icon={X} label="Dismiss" onClick={() => dismissToast(id)} />
    </div>
  );
}

/** For the front dialog, or for the window while it has none. */
export function Toasts(): ReactNode {
  useDialogs();
  const toasts = toastsInSight(useToasts((state) => state.toasts));
  const waiting = toasts.length - MOST_TOASTS;
  return (
    <>
      {waiting > 0 && (
        <Button onClick={() => toasts.forEach(({ id }) => dismissToast(id))}>
          Dismiss these and {waiting} more
        </Button>
      )}
      {toasts.slice(-MOST_TOASTS).map((toast) => (
        <ToastRow key={toast.id} {...toast} />
      ))}
    </>
  );
}
