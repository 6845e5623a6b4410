import {
  createContext,
  use,
  useDeferredValue,
  type PropsWithChildren,
  type ReactNode,
} from 'react';

const IsDue = createContext(true);

/** Shows its children without their `Later` parts first. Those are made in the time between frames. */
export function InTwoSteps({ children }: PropsWithChildren): ReactNode {
  return <IsDue value={useDeferredValue(true, false)}>{children}</IsDue>;
}

export function Later({ children }: PropsWithChildren): ReactNode {
  return use(IsDue) && children;
}
