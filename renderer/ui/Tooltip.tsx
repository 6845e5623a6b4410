import { Tooltip as Radix } from 'radix-ui';
import { cloneElement, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { formatShortcut } from './shortcuts';

const DELAY_MS = 450;

interface TooltipProps {
  readonly label: string;
  readonly shortcut?: string;
  readonly children: ReactElement;
}

/** Only marks its child for `TooltipHost`. A tooltip for each button would be a third of the window. */
export function Tooltip({ label, shortcut, children }: TooltipProps): ReactNode {
  const keys = shortcut && formatShortcut(shortcut);
  return cloneElement(children, { 'data-tooltip': label, 'data-keys': keys } as object);
}

/** The marked element that the pointer rests on, or that the keyboard has reached. */
function useMarked(): [HTMLElement | undefined, hide: () => void] {
  const [shown, show] = useState<HTMLElement>();
  useEffect(() => {
    let timer: number | undefined;
    let pointed: HTMLElement | undefined;
    const markedAt = (target: EventTarget | null): HTMLElement | undefined =>
      (target instanceof Element && target.closest<HTMLElement>('[data-tooltip]')) || undefined;
    const showAfter = (ms: number, element?: HTMLElement): void => {
      clearTimeout(timer);
      show(undefined);
      if (element) timer = window.setTimeout(() => show(element), ms);
    };
    const point = (element?: HTMLElement): void => {
      if (element !== pointed) showAfter(DELAY_MS, (pointed = element));
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('pointerout', (event) => point(markedAt(event.relatedTarget)), options);
    addEventListener('pointerover', (event) => point(markedAt(event.target)), options);
    // Focus that a closing dialog or menu hands back is no request for a tooltip.
    const reach = ({ key, target }: KeyboardEvent): void => {
      if (/^(Tab|Arrow)/.test(key)) showAfter(0, markedAt(target));
    };
    addEventListener('keyup', reach, options);
    for (const type of ['pointerdown', 'keydown', 'blur'])
      addEventListener(type, () => showAfter(0), options);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return [shown, () => show(undefined)];
}

export function TooltipHost(): ReactNode {
  const [marked, hide] = useMarked();
  if (!marked?.isConnected) return null;
  const { left, top, width, height } = marked.getBoundingClientRect();
  const { tooltip, keys } = marked.dataset;
  return (
    <Radix.Provider disableHoverableContent>
      <Radix.Root key={`${left} ${top}`} open onOpenChange={hide}>
        <Radix.Trigger asChild>
          <span style={{ position: 'fixed', left, top, width, height, pointerEvents: 'none' }} />
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content className="tooltip" side="bottom" sideOffset={6} collisionPadding={6}>
            {tooltip}
            {keys && <kbd>{keys}</kbd>}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
