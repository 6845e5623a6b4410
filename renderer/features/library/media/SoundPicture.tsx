import { VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MediaPictureProps } from './kinds';
import './sound.css';
import { useOutline, Waveform } from './Waveform';

/** In CSS pixels. */
const BAR_PITCH = 3;

export default function SoundPicture({ asset, size }: MediaPictureProps): ReactNode {
  const { outline, error } = useOutline(asset);
  return (
    <div className="sound-picture" style={{ width: size, height: size }} title={error}>
      {outline && (
        <Waveform
          outline={outline}
          bars={Math.round(size / BAR_PITCH)}
          scale={1 / (Math.max(...outline.peaks) || 1)}
        />
      )}
      {error && <VolumeX size={size / 2} className="tone-error" />}
    </div>
  );
}
