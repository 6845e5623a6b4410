import { Emitter } from '@shared/emitter';
import { TICK } from '@shared/logic/rules';
import { contains, type Point, type Rect } from '@shared/math/geometry';
import { Particles } from '@shared/particles/particles';
import { Cues, type Cue } from '@shared/sim/cues';
import type { Simulation } from '@shared/sim/simulation';
import type { Input } from '@shared/sim/state';
import type { Scene } from '@shared/world/source';
import { GameAudio } from '../audio/gameAudio';
import { keepingArt } from '../draw/artLoader';
import { Controls } from './controls';
import { hundredths } from './gamepad';
import { fillingLayout, layoutOf } from './layout';
import { Speech } from './speech';
import { Surface } from './surface';
import { View, type Moment } from './view';

/** In seconds. After a longer stall the game slows down, rather than race to catch up. */
const LONGEST_FRAME = 0.1;
/** How long word of a death stays once the hero is back. */
const DEATH_BANNER_TICKS = 75;

export interface GameHost {
  /** It has its own screens for winning and dying, so the game shows no banners. */
  readonly hasScreens?: boolean;
  /** The view takes the shape of its element, and leaves no bars. */
  readonly fills?: boolean;
  /** Gives the input for the next tick, which by default is the player's. */
  inputFor?(simulation: Simulation, player: Input): Input;
  afterTick?(simulation: Simulation, input: Input): void;
  /** The game has stopped, as at a damaged block of a pack. */
  failed(error: unknown): void;
}

/** What follows the hero's death. */
export function wordsAfterDeath(simulation: Simulation): string {
  return simulation.save().checkpoint ? 'Back to the checkpoint.' : 'The game begins again.';
}

export function wordsAfterWin({ world, hero: { coins } }: Simulation): string {
  const purse = coins > 0 ? `, with ${coins} ${coins > 1 ? 'coins' : 'coin'}` : '';
  return `You reached the end of ${world.settings.name}${purse}.`;
}

/** The loop that the preview and the stand-alone page share: fixed ticks, and frames between them. */
export class Game {
  readonly surface: Surface;
  /** Tells each frame, with the cells in sight. */
  readonly framed = new Emitter<Moment & { readonly area: Rect }>();
  /** Tells each thing that happens, for sounds and effects to answer. */
  readonly cued = new Emitter<Cue>();
  readonly audio = new GameAudio();
  simulation?: Simulation;
  timeScale = 1;
  private readonly lifetime = new AbortController();
  private readonly controls: Controls;
  private readonly speech = new Speech();
  private view?: View;
  private cues?: Cues;
  private sounds?: Scene['sounds'];
  private particles = new Particles();
  private running = true;
  private loading = false;
  private stalled = false;
  /** Ticks that are due, and their fraction. */
  private owed = 0;
  /** Kept while the simulation waits for cells, so that no input is lost. */
  private nextInput?: Input;
  private request?: number;
  private lastFrame?: number;
  private death?: { readonly simulation: Simulation; readonly tick: number };

  constructor(private readonly host: GameHost) {
    const { signal } = this.lifetime;
    this.surface = new Surface(this.invalidate, signal);
    this.controls = new Controls(this.surface.element, (event) => this.positionAt(event), signal);
    this.cued.subscribe((cue) => this.sounds && this.audio.cue(this.sounds, this.simulation!, cue));
    this.framed.subscribe(
      ({ simulation }) => this.sounds && this.audio.follow(this.sounds, simulation),
    );
    this.cued.subscribe((cue) => this.simulation && this.particles.answer(this.simulation, cue));
  }

  /** Asks for a frame. A paused game draws no others. */
  readonly invalidate = (): void => {
    if (this.simulation) this.request ??= requestAnimationFrame((now) => this.frame(now));
  };

  play(scene: Scene, simulation: Simulation): void {
    this.viewOf(simulation.world, scene.sprites);
    this.stop();
    this.simulation = simulation;
    this.cues = new Cues(simulation);
    this.sounds = scene.sounds;
    this.particles = new Particles();
    this.invalidate();
  }

  stop(): void {
    this.simulation = this.nextInput = undefined;
    this.owed = 0;
    this.controls.dropPending();
    this.controls.dropErrand();
  }

  setRunning(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    this.controls.watchGamepads(running);
    this.owed = 0;
    if (running) this.controls.dropPending();
    this.invalidate();
  }

  /** While its data is on the way, the game keeps its last picture, which has no placeholders. */
  setStalled(stalled: boolean): void {
    this.stalled = stalled;
    this.invalidate();
  }

  /** Runs one tick of a paused game. */
  step(): void {
    this.owed++;
    this.invalidate();
  }

  dispose(): void {
    this.stop();
    this.audio.stop();
    this.lifetime.abort();
    this.view?.dispose();
    this.surface.element.remove();
  }

  /** A view shows one map, so a portal to another needs a new one. */
  private viewOf(world: Scene['world'], sprites: Scene['sprites']): View {
    if (this.view?.scene.world === world && this.view.scene.sprites === sprites) return this.view;
    this.view?.dispose();
    return (this.view = new View({ world, sprites }, this.surface.canvas, this.invalidate));
  }

  private frame(now: number): void {
    const seconds = Math.min(LONGEST_FRAME, (now - (this.lastFrame ?? now)) / 1000);
    this.request = this.lastFrame = undefined;
    const { simulation } = this;
    if (!simulation || this.stalled) return;
    try {
      if (this.running) this.owed += (seconds * this.timeScale) / TICK;
      this.runTicks(simulation);
      const unfinished = this.simulation === simulation && this.draw(simulation, seconds);
      if (!unfinished && !this.running) return;
      this.lastFrame = now;
      this.invalidate();
    } catch (error) {
      this.fail(error);
    }
  }

  private runTicks(simulation: Simulation): void {
    while (this.owed >= 1 && this.simulation === simulation) {
      const input = (this.nextInput ??= this.readInput(simulation));
      if (!simulation.step(input)) {
        this.owed = 1;
        return this.load(simulation);
      }
      this.nextInput = undefined;
      this.owed = Math.max(0, this.owed - 1);
      this.speech.afterTick(simulation, input);
      for (const cue of this.cues!.read()) this.cued.emit(cue);
      this.host.afterTick?.(simulation, input);
    }
    if (!simulation.refresh()) this.load(simulation);
  }

  private readInput(simulation: Simulation): Input {
    const player = this.controls.read(simulation, this.view!.figures);
    const input = this.host.inputFor?.(simulation, player) ?? player;
    // The host has steered him, as with a stick on the screen.
    if (input.x !== player.x || input.y !== player.y) this.controls.dropErrand();
    return input;
  }

  private bannerOf(simulation: Simulation): string {
    const { status, tick } = simulation;
    if (this.host.hasScreens) return '';
    if (status === 'won') return `You won! ${wordsAfterWin(simulation)}`;
    if (status === 'dead') this.death = { simulation, tick };
    if (this.death?.simulation !== simulation || tick > this.death.tick + DEATH_BANNER_TICKS)
      return '';
    return `You died. ${wordsAfterDeath(simulation)}`;
  }

  private draw(simulation: Simulation, seconds: number): boolean {
    const { surface } = this;
    const view = this.viewOf(simulation.world, this.view!.scene.sprites);
    const blend = this.running ? Math.min(1, this.owed) : 1;
    const moment = { simulation, seconds, blend, particles: this.particles };
    const shows = surface.box.width > 0 && surface.box.height > 0;
    const layout = (this.host.fills ? fillingLayout : layoutOf)(
      view.scene.world.settings,
      surface.box,
    );
    const unfinished =
      shows && keepingArt(view.scene, this, () => view.draw(moment, layout, surface.box));
    surface.say(this.bannerOf(simulation));
    surface.prompt(simulation, view.area, this.speech.shown(simulation), this.controls.isByMouse);
    surface.publish(simulation);
    this.framed.emit({ ...moment, area: view.area });
    return unfinished;
  }

  private load(simulation: Simulation): void {
    if (this.loading) return;
    this.loading = true;
    simulation
      .load()
      .catch((error: unknown) => this.simulation === simulation && this.fail(error))
      .finally(() => {
        this.loading = false;
        this.invalidate();
      });
  }

  private fail(error: unknown): void {
    this.stop();
    this.audio.stop();
    this.host.failed(error);
  }

  /** To a hundredth of a tile, which keeps a recorded run short. */
  private positionAt({ clientX, clientY }: MouseEvent): Point | undefined {
    const shown = this.surface.canvas.getBoundingClientRect();
    if (!this.view || !contains(shown, clientX, clientY)) return undefined;
    const { x, y, width, height } = this.view.area;
    return {
      x: hundredths(x + ((clientX - shown.x) / shown.width) * width),
      y: hundredths(y + ((clientY - shown.y) / shown.height) * height),
    };
  }
}
