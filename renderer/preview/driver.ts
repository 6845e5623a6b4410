// How other parts of the editor work the preview.
import type { SimulationOptions } from '@shared/sim/state';
import { currentSession, useSession } from './current';
import type { Driver } from './session';
import { usePreview } from './state';

/** The driver plays until it returns undefined, the run restarts, or the player takes over. */
export function setPreviewDriver(driver: Driver | undefined): void {
  useSession.getState().session?.drive(driver);
}

/** Begins a new run of the open project, and lets it play. */
export function restartPreview(options?: SimulationOptions): Promise<void> {
  const session = currentSession();
  session.load(undefined);
  usePreview.setState({ paused: false });
  return session.restart(options);
}
