import type { SoundFile } from '@shared/assets/sound';

const RATE = 48_000;
/** Decoded sounds are dropped beyond this many samples, the least recently used first. */
const KEPT_SAMPLES = 2 ** 24;

interface Decoded {
  readonly buffer: Promise<AudioBuffer>;
  samples: number;
}

const decoded = new Map<SoundFile, Decoded>();
let decoder: OfflineAudioContext | undefined;

function trim(newest: Decoded): void {
  let total = [...decoded.values()].reduce((sum, { samples }) => sum + samples, 0);
  for (const [file, entry] of decoded) {
    if (total <= KEPT_SAMPLES) return;
    if (entry !== newest && decoded.delete(file)) total -= entry.samples;
  }
}

async function decode(file: SoundFile): Promise<AudioBuffer> {
  // It opens no audio device. Decoding takes the bytes away, so it is given a copy.
  decoder ??= new OfflineAudioContext(1, 1, RATE);
  return decoder.decodeAudioData(new Uint8Array(await file.read()).buffer).catch(() => {
    throw new Error('the file is damaged, and cannot be decoded');
  });
}

/** By the platform's decoder. A file that failed is not tried again until it changes. */
export function decodeSound(file: SoundFile): Promise<AudioBuffer> {
  const known = decoded.get(file);
  const entry = known ?? { buffer: decode(file), samples: 0 };
  decoded.delete(file);
  decoded.set(file, entry);
  if (!known) {
    const weigh = ({ length, numberOfChannels }: AudioBuffer): void => {
      entry.samples = length * numberOfChannels;
      trim(entry);
    };
    entry.buffer.then(weigh, () => undefined);
  }
  return entry.buffer;
}
