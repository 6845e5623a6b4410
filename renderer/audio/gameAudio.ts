import type { SoundSource } from '@shared/assets/sound';
import { Emitter } from '@shared/emitter';
import { messageOf } from '@shared/errors';
import type { Cue } from '@shared/sim/cues';
import type { Simulation } from '@shared/sim/simulation';
import { loopsAt, SoundPicker } from '@shared/sim/soundscape';
import { Mixer } from './mixer';

/** A game's sound, as its hero hears it. It opens the audio device when it first has something to play. */
export class GameAudio {
  /** Tells, once for each sound, why it cannot be played. */
  readonly failed = new Emitter<string>();
  private readonly picker = new SoundPicker();
  private readonly told = new Set<string>();
  private audible = false;
  private output?: { readonly context: AudioContext; readonly mixer: Mixer };

  /** It begins silent. Music goes on from where it was silenced. */
  setAudible(audible: boolean): void {
    this.audible = audible;
    void this.output?.context[audible ? 'resume' : 'suspend']();
  }

  /** Plays the sound that best matches a cue, if there is one. */
  cue(sounds: SoundSource, { world, hero }: Simulation, cue: Cue): void {
    const heard = this.audible && this.picker.pick(world, cue, hero);
    if (heard && heard.gain > 0) void this.mixer().play(sounds, heard);
  }

  /** Keeps music, ambience and placed sounds in step with the hero. Call it each frame. */
  follow(sounds: SoundSource, { world, hero }: Simulation): void {
    if (!this.audible) return;
    const loops = loopsAt(world, hero);
    if (this.output ?? loops.length > 0) void this.mixer().keep(sounds, loops);
  }

  /** Ends all that is playing, and lets go of the device until there is more. */
  stop(): void {
    void this.output?.context.close();
    this.output = undefined;
  }

  private mixer(): Mixer {
    if (!this.output) {
      const context = new AudioContext();
      const mixer = new Mixer(context, (error, { asset }) => {
        const message = `Cannot play "${asset.name}": ${messageOf(error)}`;
        if (!this.told.has(message)) this.failed.emit(message);
        this.told.add(message);
      });
      this.output = { context, mixer };
    }
    return this.output.mixer;
  }
}
