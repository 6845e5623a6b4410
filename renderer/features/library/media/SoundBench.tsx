import type { ProjectAsset } from '@shared/assets/asset';
import { loopOf, LOUDEST, MOST_PITCH_VARIATION, type Sound } from '@shared/assets/sound';
import { tuneSounds } from '@shared/edit/sounds';
import { clamp } from '@shared/math/numbers';
import { cueTags, CUE_TYPES } from '@shared/world/cueTypes';
import { Play, Repeat, Square, VolumeX } from 'lucide-react';
import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { CommandButton } from '../../../editor/CommandButton';
import { useEditor } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Field } from '../../../ui/controls';
import { CutText } from '../../../ui/CutText';
import { dragEdit } from '../../../ui/drag';
import { NumberField } from '../../../ui/NumberField';
import { EmptyState } from '../../../ui/Section';
import { NumberSlider } from '../../../ui/Slider';
import { usePreview } from '../../preview/state';
import { idsOf, useSelectedOfAnyKind } from '../selection/state';
import { audition, auditionStore } from './audition';
import type { MediaProps } from './kinds';
import './sound.css';
import { useOutline, Waveform, type Outline } from './Waveform';

/** In seconds. */
const SHORTEST_LOOP = 0.01;
const BARS = 200;

type LoopEnd = 'start' | 'end';

/** One end of the loop at a time, kept clear of the other. At the file's own end it is not stored. */
function loopPoint(sound: Sound, seconds: number, which: LoopEnd, time: number): Sound {
  const { start, end } = loopOf(sound, seconds);
  const at = Math.round(time * 1e4) / 1e4;
  if (which === 'start')
    return { loopStart: Math.max(0, Math.min(at, end - SHORTEST_LOOP)) || undefined };
  const loopEnd = Math.max(at, start + SHORTEST_LOOP);
  return { loopEnd: loopEnd < seconds ? loopEnd : undefined };
}

function Playhead({ seconds }: Pick<Outline, 'seconds'>): ReactNode {
  const editor = useEditor();
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let request = 0;
    const move = (): void => {
      const share = (audition(editor).position ?? 0) / seconds;
      if (line.current) line.current.style.left = `${100 * clamp(share, 0, 1)}%`;
      request = requestAnimationFrame(move);
    };
    move();
    return () => cancelAnimationFrame(request);
  }, [editor, seconds]);
  return <div ref={line} className="sound-playhead" />;
}

function Track({ asset, outline }: MediaProps & { readonly outline: Outline }): ReactNode {
  const editor = useEditor();
  const track = useRef<HTMLDivElement>(null);
  const isPlaying = auditionStore.use(({ id }) => id === asset.id);
  const sound = asset.sound!;
  const { seconds } = outline;
  const { start, end } = loopOf(sound, seconds);
  function drag(press: PointerEvent, which: LoopEnd): void {
    const { left, width } = track.current!.getBoundingClientRect();
    dragEdit(editor.history, press, `Move loop ${which}`, (tx, { clientX }) =>
      tuneSounds(
        tx,
        [asset.id],
        loopPoint(sound, seconds, which, ((clientX - left) / width) * seconds),
      ),
    );
  }
  const outside = { start, end: seconds - end };
  return (
    <div ref={track} className="sound-track">
      <div
        className="sound-wave"
        role="img"
        aria-label="Waveform"
        onClick={() => void audition(editor).play(asset)}
      >
        <Waveform outline={outline} bars={BARS} scale={sound.volume ?? 1} />
      </div>
      {(['start', 'end'] as const).map((which) => (
        <div
          key={which}
          className={`sound-outside ${which}`}
          style={{ width: `${(100 * outside[which]) / seconds}%` }}
        >
          <div
            className="sound-handle"
            title={`Drag the loop's ${which}`}
            onPointerDown={(press) => drag(press, which)}
          />
        </div>
      ))}
      {isPlaying && <Playhead seconds={seconds} />}
    </div>
  );
}

function howItIsHeard({ type }: ProjectAsset): string {
  if (!Object.hasOwn(CUE_TYPES, type))
    return 'To hear it in the game, give it a type such as “footstep” or “hit”. Or choose it as the music or ambience of a map, floor or room, or for a placed sound.';
  const tags = cueTags(type);
  return `The game asks for a ${type} sound${tags.length > 0 ? ` by ${tags.join(' and ')}` : ''}. Sounds that tie take turns.`;
}

function Transport({ asset }: MediaProps): ReactNode {
  const player = audition(useEditor());
  const muted = usePreview((state) => state.muted);
  const playing = auditionStore.use(({ id, loops }) => (id === asset.id ? loops : undefined));
  if (muted) return <CommandButton id="game.mute" text="Muted" />;
  return [false, true].map((loops) => (
    <Button
      key={String(loops)}
      icon={playing === loops ? Square : loops ? Repeat : Play}
      onClick={() => (playing === loops ? player.stop() : void player.play(asset, loops))}
    >
      {playing === loops ? 'Stop' : loops ? 'Play looped' : 'Play sound'}
    </Button>
  ));
}

export default function SoundBench({ asset }: MediaProps): ReactNode {
  const editor = useEditor();
  const selected = useSelectedOfAnyKind().filter(({ sound }) => sound);
  const { outline, error } = useOutline(asset);
  const sound = asset.sound!;
  const { volume = 1, pitchVariation = 0 } = sound;
  if (error) return <EmptyState icon={VolumeX} title="This sound cannot be played" hint={error} />;
  const tune = (label: string, change: Sound, mergeKey?: string): void =>
    editor.edit(label, (tx) => tuneSounds(tx, idsOf(selected), change), mergeKey);
  return (
    <div className="bench" role="group" aria-label="Sound workbench">
      <div className="bench-picture">
        <div className="row studio-bar">
          <Transport asset={asset} />
          <span className="grow" />
          {outline && (
            <span className="muted numeric truncate">
              {outline.seconds.toFixed(2)} s,{' '}
              {['mono', 'stereo'][outline.channels - 1] ?? 'surround'}
            </span>
          )}
        </div>
        {outline && <Track asset={asset} outline={outline} />}
      </div>
      <div className="bench-controls">
        <Field label="Volume, %">
          <NumberSlider
            label="Volume"
            value={Math.round(volume * 100)}
            min={0}
            max={LOUDEST * 100}
            step={5}
            onChange={(percent, key) =>
              tune('Set volume', { volume: percent === 100 ? undefined : percent / 100 }, key)
            }
          />
        </Field>
        <Field label="Pitch ±, semitones">
          <NumberSlider
            label="Pitch variation in semitones"
            value={pitchVariation}
            min={0}
            max={MOST_PITCH_VARIATION}
            step={0.5}
            onChange={(value, key) =>
              tune('Set pitch variation', { pitchVariation: value || undefined }, key)
            }
          />
        </Field>
        {outline &&
          (['start', 'end'] as const).map((which) => (
            <Field key={which} label={`Loop ${which}`}>
              <NumberField
                label={`Loop ${which} in seconds`}
                value={loopOf(sound, outline.seconds)[which]}
                min={0}
                step={0.01}
                onCommit={(time) =>
                  editor.edit(`Move loop ${which}`, (tx) =>
                    tuneSounds(tx, [asset.id], loopPoint(sound, outline.seconds, which, time)),
                  )
                }
              />
              <span className="muted short">s</span>
            </Field>
          ))}
        {selected.length > 1 && (
          <p className="studio-hint">
            Volume and pitch go to all {selected.length} selected sounds.
          </p>
        )}
        <p className="studio-hint">{howItIsHeard(asset)}</p>
        <span className="studio-hint" title={sound.file}>
          <CutText text={sound.file} kept={20} />
        </span>
      </div>
    </div>
  );
}
