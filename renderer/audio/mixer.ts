import { loopOf, type SoundFile, type SoundSource } from '@shared/assets/sound';
import type { Heard, HeardLoop, HeardOnce } from '@shared/sim/soundscape';
import { decodeSound } from './decode';

/** In seconds. */
const CROSS_FADE = 1;
/** How quickly a level follows the listener, which is slow enough not to click. */
const GLIDE = 0.03;
/** A sound that takes longer to load would no longer belong to its event. */
const LATEST = 0.4;
const MOST_AT_ONCE = 24;

/** One sound that is playing. */
class Voice {
  readonly source: AudioBufferSourceNode;
  private readonly level: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly fader: GainNode;
  private heard: Heard;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly buffer: AudioBuffer,
    heard: Heard,
  ) {
    this.heard = heard;
    this.source = new AudioBufferSourceNode(context, { buffer });
    // As stereo, a mono file keeps its level in the middle.
    const stereo = { channelCount: 2, channelCountMode: 'explicit' } as const;
    this.level = new GainNode(context, { ...stereo, gain: heard.gain });
    this.panner = new StereoPannerNode(context, { pan: heard.pan });
    this.fader = new GainNode(context);
    this.source
      .connect(this.level)
      .connect(this.panner)
      .connect(this.fader)
      .connect(context.destination);
    this.source.addEventListener('ended', () => this.fader.disconnect());
  }

  loop(heard: Heard): void {
    const { start, end } = loopOf(heard.asset.sound!, this.buffer.duration);
    const now = this.context.currentTime;
    Object.assign(this.source, { loop: true, loopStart: start, loopEnd: end });
    if (heard.gain !== this.heard.gain) this.level.gain.setTargetAtTime(heard.gain, now, GLIDE);
    if (heard.pan !== this.heard.pan) this.panner.pan.setTargetAtTime(heard.pan, now, GLIDE);
    this.heard = heard;
  }

  fadeIn(): void {
    this.fade(0, 1);
    this.source.start();
  }

  fadeOut(): void {
    this.fade(this.fader.gain.value, 0);
    this.source.stop(this.context.currentTime + CROSS_FADE);
  }

  private fade(from: number, to: number): void {
    const { gain } = this.fader;
    const now = this.context.currentTime;
    gain.cancelScheduledValues(now).value = from;
    gain.setValueAtTime(from, now).linearRampToValueAtTime(to, now + CROSS_FADE);
  }
}

interface Loop {
  readonly file: SoundFile;
  heard: HeardLoop;
  voice?: Voice;
}

/** Plays what is to be heard into a context, live or offline. A sound that cannot be read is silent. */
export class Mixer {
  private readonly loops = new Map<string, Loop>();
  private playing = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly onError: (error: unknown, heard: Heard) => void,
  ) {}

  /** Resolves once it has begun, or has been given up. */
  async play(sounds: SoundSource, heard: HeardOnce): Promise<void> {
    const asked = this.context.currentTime;
    const buffer = await this.decode(sounds.fileOf(heard.asset), heard);
    if (!buffer || this.context.currentTime > asked + LATEST || this.playing >= MOST_AT_ONCE)
      return;
    const { source } = new Voice(this.context, buffer, heard);
    source.playbackRate.value = heard.rate;
    this.playing++;
    source.addEventListener('ended', () => this.playing--);
    source.start();
  }

  /** Fades in the loops that are new, and fades out those that are gone. Resolves once all have begun. */
  async keep(sounds: SoundSource, wanted: readonly HeardLoop[]): Promise<void> {
    for (const [from, { file, voice }] of this.loops) {
      const heard = wanted.find((each) => each.from === from);
      if (heard && sounds.fileOf(heard.asset) === file) continue;
      voice?.fadeOut();
      this.loops.delete(from);
    }
    const begun = wanted.flatMap((heard) => {
      const loop = this.loops.get(heard.from);
      if (!loop) return this.begin({ file: sounds.fileOf(heard.asset), heard });
      loop.heard = heard;
      loop.voice?.loop(heard);
      return [];
    });
    await Promise.all(begun);
  }

  private async begin(loop: Loop): Promise<void> {
    const { from } = loop.heard;
    this.loops.set(from, loop);
    const buffer = await this.decode(loop.file, loop.heard);
    if (!buffer || this.loops.get(from) !== loop) return;
    loop.voice = new Voice(this.context, buffer, loop.heard);
    loop.voice.loop(loop.heard);
    loop.voice.fadeIn();
  }

  private decode(file: SoundFile, heard: Heard): Promise<AudioBuffer | undefined> {
    return decodeSound(file).catch((error: unknown) => void this.onError(error, heard));
  }
}
