import {
  createContext,
  use,
  useDeferredValue,
  useEffect,
  useState,
  type PropsWithChildren,
  type ReactNode,
} from 'react';

/** Busy frames leave little time between them, so after this long the rest is made at once. */
const PATIENCE_MS = 200;

const IsDue = createContext(true);

/** Shows its children without their `Later` parts first. Those are made in the time between frames. */
export function InTwoSteps({ children }: PropsWithChildren): ReactNode {
  const [isLate, setLate] = useState(false);
  useEffect(() => void setTimeout(setLate, PATIENCE_MS, true), []);
  return <IsDue value={useDeferredValue(true, false) || isLate}>{children}</IsDue>;
}

export function Later({ children }: PropsWithChildren): ReactNode {
  return use(IsDue) && children;
}
