import { startingMap } from '@shared/edit/maps';
import { messageOf } from '@shared/errors';
import { testRoom, type TestRoom } from '@shared/generate/testRoom';
import { Simulation } from '@shared/sim/simulation';
import type { Input, SimulationOptions } from '@shared/sim/state';
import { findHeroStart } from '@shared/world/kinds';
import { terrainRowAt, type Scene } from '@shared/world/source';
import { editorPart, type Editor } from '../../editor/editor';
import { viewStore } from '../../editor/view';
import { isIdle } from '../../game/controls';
import { Game, type GameHost } from '../../game/game';
import { libraryStore, selectedAssets } from '../library/selection/state';
import { Recorder } from './recorder';
import { previewStore } from './state';

/** Plays in the player's stead. Returning undefined hands the controls back. */
export type Driver = (simulation: Simulation) => Input | undefined;

const SLOW_MOTION = 0.25;
/** In milliseconds. A drag makes many edits, and the test room follows the last. */
const TEST_ROOM_DELAY = 120;

/** The game that runs beside one open project. */
export class GameRunner implements GameHost {
  readonly game = new Game(this);
  readonly recorder = new Recorder(this);
  scene: Scene;
  private driver?: Driver;
  /** Until someone plays, the hero waits at the hero start, wherever that is moved. */
  private untouched = true;
  private knownStart = '';
  private attempt = 0;
  private refurnishing?: number;
  /** The id of the map that runs begin in. Following the hero into another leaves it as it is. */
  private home: string;

  constructor(readonly editor: Editor) {
    this.scene = editor;
    this.home = editor.world.map.id;
    this.game.surface.element.dataset.capturesKeys = '';
    editor.world.changed.subscribe(({ records }) => this.noteEdit(records.entities.size > 0));
    libraryStore.watch(
      editor,
      ({ selection }, before) => selection !== before.selection && this.followTestRoom(),
    );
    viewStore.watch(editor, ({ mode }, before) => mode !== before.mode && this.followTestRoom());
    editor.mapChanged.subscribe(() => this.noteMap());
    editor.sprites.changed.subscribe(this.game.invalidate);
    previewStore.watch(editor, ({ paused, slow }) => {
      this.game.timeScale = slow ? SLOW_MOTION : 1;
      this.game.setRunning(!paused);
      this.game.invalidate();
    });
    editor.onClose(() => {
      this.attempt++;
      clearTimeout(this.refurnishing);
      this.game.dispose();
    });
    void this.restart();
  }

  /** Begins a new run of the open project, and lets it play. */
  playProject(options?: SimulationOptions): Promise<void> {
    this.load(undefined);
    this.home = this.editor.world.map.id;
    previewStore.set(this.editor, { paused: false });
    return this.restart(options);
  }

  /** Begins a new run. Resolves once it is on show, or the preview says why it is not. */
  async restart(chosen: SimulationOptions = {}): Promise<void> {
    const options = { hazards: previewStore.get(this.editor).hazards, ...chosen };
    this.untouched = !options.start;
    this.recorder.noteRestart(options);
    await this.begin(options);
  }

  /** Puts a new simulation on show, unless a later call has overtaken this one. */
  async begin(options: SimulationOptions): Promise<Simulation | undefined> {
    const attempt = ++this.attempt;
    clearTimeout(this.refurnishing);
    const { scene } = this;
    const home = this.editor.world.inMap(this.home);
    const chosen = scene !== this.editor ? scene.world : options.start ? home : startingMap(home);
    const room = !options.start && this.needsTestRoom() ? this.furnishTestRoom() : undefined;
    const world = room?.world ?? chosen;
    this.drive(undefined);
    this.game.stop();
    this.knownStart = this.startPlacing();
    try {
      await world.loadEntities();
      const canBegin = options.start ?? findHeroStart(world);
      const simulation = canBegin && (await Simulation.create(world, options));
      if (attempt !== this.attempt) return undefined;
      if (simulation) this.game.play(scene, simulation);
      previewStore.set(this.editor, {
        phase: simulation ? 'ready' : 'noStart',
        peaceful: options.hazards === false,
        testRoom: room && (room.triesOn ? 'trying' : 'showing'),
      });
      return simulation;
    } catch (error) {
      if (attempt === this.attempt) this.failed(error);
      return undefined;
    }
  }

  /** Changes to a pack, or with none back to the project. The caller then restarts. */
  load(pack?: Scene & { readonly name: string }): void {
    if (this.scene === (pack ?? this.editor)) return;
    this.scene = pack ?? this.editor;
    previewStore.set(this.editor, { packName: pack?.name, phase: 'loading' });
  }

  /** The driver plays until it returns undefined, the run restarts, or the player takes over. */
  drive(driver: Driver | undefined): void {
    if (driver === this.driver) return;
    this.driver = driver;
    previewStore.set(this.editor, { driven: driver !== undefined });
  }

  inputFor(simulation: Simulation, player: Input): Input {
    const driven = isIdle(player) ? this.driver?.(simulation) : undefined;
    if (!driven) this.drive(undefined);
    const input = this.recorder.inputFor(simulation, driven ?? player);
    if (!isIdle(input)) this.untouched = false;
    return input;
  }

  afterTick(simulation: Simulation, input: Input): void {
    this.recorder.afterTick(simulation, input);
  }

  failed(error: unknown): void {
    previewStore.set(this.editor, { phase: 'failed', error: messageOf(error) });
  }

  /** Over a map that is being painted, the preview asks for a hero start instead. */
  private needsTestRoom(): boolean {
    const { world } = this.editor;
    const isWanted = world.floors.length === 0 || viewStore.get(this.editor).mode === 'assets';
    return this.scene === this.editor && isWanted && this.startPlacing() === '';
  }

  private furnishTestRoom(): TestRoom {
    const { editor } = this;
    const selected = viewStore.get(editor).mode === 'assets' ? selectedAssets(editor) : [];
    const stays = this.refurnishing !== undefined && previewStore.get(editor).testRoom;
    this.refurnishing = undefined;
    return testRoom(editor.world, selected, stays ? this.game.simulation?.hero : undefined);
  }

  /** The test room is a copy, so it is made again when the art or the selection changes. */
  private followTestRoom(): void {
    const { phase, testRoom: shown } = previewStore.get(this.editor);
    if (!shown && !(phase === 'noStart' && this.needsTestRoom())) return;
    clearTimeout(this.refurnishing);
    this.refurnishing = window.setTimeout(() => void this.restart(), TEST_ROOM_DELAY);
  }

  private startPlacing(): string {
    const world = startingMap(this.editor.world.inMap(this.home));
    const start = findHeroStart(world);
    return start ? [start.x, start.y, world.floor(start.z)?.id, start.facing].join() : '';
  }

  private noteMap(): void {
    const { world } = this.editor;
    if (this.game.simulation?.world === world) return;
    const { id } = startingMap(world).map;
    const goesOn = id !== world.map.id && id === startingMap(world.inMap(this.home)).map.id;
    // A run that began at a chosen cell keeps that cell's map.
    if (!goesOn || !this.game.simulation?.options.start) this.home = world.map.id;
    if (!goesOn && this.scene === this.editor) void this.restart();
  }

  /** Whether the ground has gone from under the hero, as when an import replaces his floor. */
  private isStranded(): boolean {
    const { simulation } = this.game;
    return Boolean(simulation && terrainRowAt(simulation.world, simulation.hero).blocksWalking);
  }

  private noteEdit(entitiesChanged: boolean): void {
    if (this.scene !== this.editor) return;
    const { phase, tape, testRoom: shown } = previewStore.get(this.editor);
    const waiting =
      phase !== 'ready' || shown !== undefined || (this.untouched && tape === undefined);
    if (
      entitiesChanged &&
      (waiting || this.isStranded()) &&
      this.startPlacing() !== this.knownStart
    )
      return void this.restart();
    this.followTestRoom();
    this.game.invalidate();
  }
}

export const gameRunner = editorPart((editor) => new GameRunner(editor));
