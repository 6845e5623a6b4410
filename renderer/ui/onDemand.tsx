import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code is loaded when it is first shown, so that a launch does not wait for it.
 * React's own `lazy` would hold it back for a further 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<{ readonly error?: Error }>();
    const Shown = Loaded;
    useEffect(() => {
      if (Shown) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome({});
        },
        (error: Error) => setOutcome({ error }),
      );
    }, [Shown]);
    if (outcome?.error) throw outcome.error;
    return Shown && <Shown {...props} />;
  };
}
