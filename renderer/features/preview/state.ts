import type { TraceLine } from '@shared/sim/trace';
import { editorStore } from '../../editor/store';

export type OverlayName = 'colliders' | 'velocity' | 'sight' | 'parts';

/** A `stored` run is one that the game has left, by a restart or by the player taking over. */
export type TapeMode = 'recording' | 'replaying' | 'stored';

export interface PreviewState {
  readonly phase: 'noStart' | 'loading' | 'ready' | 'failed';
  readonly error?: string;
  readonly paused: boolean;
  readonly slow: boolean;
  /** The editor makes no sound at all. */
  readonly muted: boolean;
  /** For the next run. */
  readonly hazards: boolean;
  /** This run has no hazards. */
  readonly peaceful: boolean;
  /** The painter follows the hero. */
  readonly follow: boolean;
  readonly overlays: readonly OverlayName[];
  readonly tuning: boolean;
  /** The game's variables are listed. */
  readonly watching: boolean;
  /** The pack that plays in place of the project. */
  readonly packName?: string;
  /** The test room plays in place of a map. While `trying`, its hero wears the selected art. */
  readonly testRoom?: 'showing' | 'trying';
  readonly tape?: TapeMode;
  /** A program is at the controls. */
  readonly driven: boolean;
}

export const previewStore = editorStore<PreviewState>(
  {
    phase: 'loading',
    paused: false,
    slow: false,
    muted: false,
    hazards: true,
    peaceful: false,
    follow: false,
    overlays: [],
    tuning: false,
    watching: false,
    driven: false,
  },
  ['muted', 'hazards', 'follow', 'overlays'],
);
export const usePreview = previewStore.use;

interface Readout {
  /** Rounded for display, so that it changes less often than the game. */
  readonly hero?: Pick<TraceLine, 'x' | 'y' | 'floor' | 'facing' | 'speed' | 'parts'> & {
    readonly map: string;
  };
  readonly variables: TraceLine['variables'];
  /** In ticks. */
  readonly tapeLength: number;
  readonly tapePosition: number;
}

/** Apart from `usePreview`, since it changes many times a second. */
export const readoutStore = editorStore<Readout>({ variables: {}, tapeLength: 0, tapePosition: 0 });
export const useReadout = readoutStore.use;
