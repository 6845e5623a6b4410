import { InputError, messageOf } from '@shared/errors';
import { TICKS_PER_SECOND } from '@shared/logic/rules';
import { Simulation } from '@shared/sim/simulation';
import type { Input, SavedGame, Status } from '@shared/sim/state';
import { findHeroStart } from '@shared/world/kinds';
import type { Scene } from '@shared/world/source';
import { Game, wordsAfterDeath, wordsAfterWin, type GameHost } from '../game/game';
import { Devices, HINTS } from './devices';
import { element } from './dom';
import type { SaveSlot } from './saves';
import { Screens, type Screen } from './screens';
import { Toolbar } from './toolbar';
import { TouchControls } from './touch';

const SAVE_TICKS = 2 * TICKS_PER_SECOND;
const NOT_KEPT = 'This browser does not let the game keep your progress.';
const STALE = {
  here: 'The game has changed since you last played, so it begins again.',
  elsewhere: 'The game has changed, or you played another copy of it, so this one begins afresh.',
};
const UNFINISHED = 'It is not finished: its maker has yet to give the hero a place to start.';

/** The game on a page of its own, from the title screen to the end. */
export class Player implements GameHost {
  readonly fills = true;
  readonly hasScreens = true;
  readonly game = new Game(this);
  private readonly devices = new Devices();
  private readonly screens = new Screens(this.devices);
  private readonly touch = new TouchControls();
  private readonly toolbar = new Toolbar(
    () => this.togglePause(),
    () => this.updateSound(),
  );
  private scene!: Scene;
  private status: Status = 'playing';
  /** The tick from which the next save is due. */
  private saveAt = 0;
  private attempt = 0;

  constructor(private readonly slot: SaveSlot) {
    const { game, devices } = this;
    const stage = element('div', { id: 'stage' }, game.surface.element);
    document.body.prepend(stage, this.touch.element);
    document.body.append(this.toolbar.element);
    game.setRunning(false);
    game.audio.failed.subscribe(console.warn);
    game.surface.element.addEventListener('blur', () => this.pause());
    addEventListener('blur', () => this.pause());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.pause();
      this.updateSound();
    });
    devices.changed.subscribe(() => this.followDevice());
    devices.padPressed.subscribe((press) => {
      if (press !== 'start') return;
      if (this.screens.isClear) this.pause();
      else this.screens.confirm();
    });
    this.followDevice();
  }

  /** Shows the title, over the place where the game begins. */
  async open(scene: Scene): Promise<void> {
    this.scene = scene;
    await scene.world.loadEntities();
    if (!findHeroStart(scene.world)) throw new InputError(UNFINISHED);
    await this.load();
    const { name, goal } = scene.world.settings;
    const { found, stale, works } = this.slot;
    const title: Screen = {
      name: 'title',
      heading: name,
      words: goal,
      note: stale ? STALE[stale] : works ? '' : NOT_KEPT,
      choices: found
        ? { Continue: () => this.begin(found), 'New Game': () => this.askToBeginAgain(title) }
        : { Play: () => this.resume() },
    };
    this.show(title);
  }

  inputFor(_simulation: Simulation, input: Input): Input {
    return this.touch.addTo(input);
  }

  afterTick(simulation: Simulation): void {
    const { status, tick, events, hero } = simulation;
    const before = this.status;
    this.status = status;
    if (status === 'won' && before !== 'won') this.win(simulation);
    else if (status === 'dead' && before !== 'dead') this.die(simulation);
    // One tick more would bring him back, with full health, behind the news of his death.
    else if (status === 'dead' && hero.hurt === 1 && this.screens.current)
      this.game.setRunning(false);
    else if (status === 'playing' && before === 'dead') this.comeBack(simulation);
    else if (tick >= this.saveAt || events.length > 0)
      this.saveAt = this.slot.keep(simulation) ? tick + SAVE_TICKS : tick;
  }

  failed(error: unknown): void {
    this.show({
      name: 'failed',
      heading: 'This game cannot be played',
      words: messageOf(error).replace(/^./, (letter) => letter.toUpperCase()),
      choices: { Reload: () => location.reload() },
    });
  }

  /** Puts a game on show, unless a later call overtakes this one. */
  private async load(saved?: SavedGame): Promise<void> {
    const attempt = ++this.attempt;
    this.game.stop();
    const simulation = await Simulation.create(this.scene.world, { saved });
    if (attempt !== this.attempt) return;
    this.status = 'playing';
    this.saveAt = 0;
    this.game.play(this.scene, simulation);
  }

  private begin(saved?: SavedGame): void {
    this.load(saved).catch((error: unknown) => this.failed(error));
    this.resume();
  }

  private resume(): void {
    this.screens.hide();
    this.game.surface.element.focus({ preventScroll: true });
    this.game.setRunning(true);
    this.updateSound();
  }

  private show(screen: Screen): void {
    this.screens.show(screen);
    // The hero's fall, and the sounds and sparks of the end, play on behind the words.
    this.game.setRunning(screen.name === 'dead' || screen.name === 'won');
    this.updateSound();
  }

  private pause(): void {
    if (!this.screens.isClear) return;
    if (this.game.simulation) this.slot.keep(this.game.simulation);
    const paused: Screen = {
      name: 'paused',
      heading: 'Paused',
      words: this.scene.world.settings.goal,
      note: this.slot.works ? '' : NOT_KEPT,
      choices: { Resume: () => this.resume(), 'New Game': () => this.askToBeginAgain(paused) },
    };
    this.show(paused);
  }

  private togglePause(): void {
    if (this.screens.current?.name === 'paused') this.resume();
    else this.pause();
  }

  private askToBeginAgain(from: Screen): void {
    this.show({
      name: from.name,
      heading: 'Start a new game?',
      words: 'Your progress will be lost.',
      choices: { Cancel: () => this.show(from), 'Start Again': () => this.begin() },
    });
  }

  private die(simulation: Simulation): void {
    this.show({
      name: 'dead',
      heading: 'You died',
      words: wordsAfterDeath(simulation),
      choices: { 'Try Again': () => this.resume() },
    });
  }

  private comeBack(simulation: Simulation): void {
    // Left alone, a continued game would go back to its save, which may be a step from this death.
    if (simulation.options.saved && !simulation.save().checkpoint)
      this.load().catch((error: unknown) => this.failed(error));
    this.saveAt = 0;
  }

  private win(simulation: Simulation): void {
    this.slot.clear();
    this.show({
      name: 'won',
      heading: 'You won!',
      words: wordsAfterWin(simulation),
      choices: { 'Play Again': () => this.begin() },
    });
  }

  private followDevice(): void {
    const { current } = this.devices;
    document.body.dataset.device = current;
    this.game.surface.useLabel = HINTS[current].use;
  }

  /** A browser allows sound only once the player has pressed something, as he has to start. */
  private updateSound(): void {
    const name = this.screens.current?.name;
    const isUnderWay = name === undefined || name === 'dead' || name === 'won';
    this.game.audio.setAudible(isUnderWay && !this.toolbar.isMuted && !document.hidden);
  }
}
