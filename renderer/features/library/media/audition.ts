import type { ProjectAsset } from '@shared/assets/asset';
import { loopOf } from '@shared/assets/sound';
import { variedRate } from '@shared/sim/soundscape';
import { decodeSound } from '../../../audio/decode';
import { editorPart, type Editor } from '../../../editor/editor';
import { editorStore } from '../../../editor/store';
import { viewStore } from '../../../editor/view';
import { previewStore } from '../../preview/state';
import { libraryStore } from '../selection/state';

/** The id of the sound that is being played, and whether it loops. */
export const auditionStore = editorStore<{ readonly id?: string; readonly loops?: boolean }>({});

interface Playing {
  readonly source: AudioBufferSourceNode;
  readonly level: GainNode;
  readonly began: number;
}

/** Plays one sound of the library at a time, and follows edits to it. */
class Audition {
  private context?: AudioContext;
  private playing?: Playing;
  private turn = 0;

  constructor(private readonly editor: Editor) {
    editor.world.changed.subscribe(() => this.tune());
    previewStore.watch(editor, ({ muted }) => muted && this.stop());
    viewStore.watch(editor, ({ mode }) => mode !== 'assets' && this.stop());
    libraryStore.watch(
      editor,
      ({ cursor }) => cursor !== auditionStore.get(editor).id && this.stop(),
    );
    editor.onClose(() => void this.context?.close());
  }

  /** In seconds into the file. */
  get position(): number | undefined {
    if (!this.playing) return undefined;
    const { source, began } = this.playing;
    const { loop, loopStart, loopEnd, playbackRate, context } = source;
    const time = (context.currentTime - began) * playbackRate.value;
    return loop && time > loopEnd ? loopStart + ((time - loopStart) % (loopEnd - loopStart)) : time;
  }

  async play(asset: ProjectAsset, loops = false): Promise<void> {
    const { editor } = this;
    this.stop();
    if (previewStore.get(editor).muted) return;
    const { turn } = this;
    // The workbench says why a sound cannot be read.
    const buffer = await decodeSound(editor.sounds.fileOf(asset)).catch(() => undefined);
    if (!buffer || turn !== this.turn || editor.signal.aborted) return;
    const context = (this.context ??= new AudioContext());
    const playbackRate = loops ? 1 : variedRate(asset, Math.random);
    const source = new AudioBufferSourceNode(context, { buffer, loop: loops, playbackRate });
    const level = new GainNode(context);
    source.connect(level).connect(context.destination);
    source.addEventListener('ended', () => turn === this.turn && this.stop());
    this.playing = { source, level, began: context.currentTime };
    auditionStore.set(editor, { id: asset.id, loops });
    source.start();
    this.tune();
  }

  stop(): void {
    this.turn++;
    if (!this.playing) return;
    this.playing.source.stop();
    this.playing.level.disconnect();
    this.playing = undefined;
    auditionStore.set(this.editor, { id: undefined });
  }

  private tune(): void {
    if (!this.playing) return;
    const { source, level } = this.playing;
    const sound = this.editor.world.assets.get(auditionStore.get(this.editor).id ?? '')?.sound;
    if (!sound) return this.stop();
    const { start, end } = loopOf(sound, source.buffer!.duration);
    Object.assign(source, { loopStart: start, loopEnd: end });
    level.gain.value = sound.volume ?? 1;
  }
}

export const audition = editorPart((editor) => new Audition(editor));
