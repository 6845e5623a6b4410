import type { ProjectAsset } from '@shared/assets/asset';
import type { SoundFile } from '@shared/assets/sound';
import { getOrCreate } from '@shared/collections';
import { messageOf } from '@shared/errors';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { decodeSound } from '../../../audio/decode';
import { useEditor } from '../../../editor/store';

const COLUMNS = 600;

/** What is kept of a sound to show it, so that its samples need not be. */
export interface Outline {
  readonly seconds: number;
  readonly channels: number;
  /** The largest sample in each column. */
  readonly peaks: Float32Array;
}

type Shown = { outline: Outline; error?: undefined } | { outline?: undefined; error?: string };

const outlines = new WeakMap<SoundFile, Promise<Shown>>();
/** One at a time, so that a screen of long tracks is never in memory at once. */
let queue: Promise<Shown> = Promise.resolve({});

function outlineOf(buffer: AudioBuffer): Outline {
  const { length, duration: seconds, numberOfChannels: channels } = buffer;
  const peaks = new Float32Array(COLUMNS);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    peaks.forEach((peak, column) => {
      const end = ((column + 1) * length) / COLUMNS;
      for (let at = Math.floor((column * length) / COLUMNS); at < end; at++)
        peak = Math.max(peak, Math.abs(samples[at]!));
      peaks[column] = peak;
    });
  }
  return { seconds, channels, peaks };
}

/** Empty while it loads. It follows the file on disk. */
export function useOutline(asset: ProjectAsset): Shown {
  const { sounds } = useEditor();
  const file = useSyncExternalStore(sounds.changed.subscribe, () => sounds.fileOf(asset));
  const [shown, show] = useState<Shown & { file?: SoundFile }>({});
  useEffect(() => {
    let wanted = true;
    const measure = (): Promise<Shown> =>
      decodeSound(file).then(
        (buffer) => ({ outline: outlineOf(buffer) }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
    void getOrCreate(outlines, file, () => (queue = queue.then(measure))).then(
      (found) => wanted && show({ ...found, file }),
    );
    return () => void (wanted = false);
  }, [file]);
  return shown.file === file ? shown : {};
}

interface WaveformProps {
  readonly outline: Outline;
  readonly bars: number;
  /** Multiplies its height. */
  readonly scale: number;
}

/** Fills the box that it is in. */
export function Waveform({ outline: { peaks }, bars, scale }: WaveformProps): ReactNode {
  const path = Array.from({ length: bars }, (_, bar) => {
    const [from, to] = [bar, bar + 1].map((edge) => Math.floor((edge * COLUMNS) / bars));
    const height = Math.min(1, Math.max(0.02, scale * Math.max(...peaks.subarray(from, to))));
    return `M${bar + 0.5} ${-height.toFixed(3)}V${height.toFixed(3)}`;
  });
  return (
    <svg className="waveform" viewBox={`0 -1 ${bars} 2`} preserveAspectRatio="none" aria-hidden>
      <path d={path.join('')} />
    </svg>
  );
}
