// The page of a web build. The script before this one sets the pack, so that it plays from file://.
import { messageOf } from '@shared/errors';
import { openPack } from '@shared/pack/pack';
import { Simulation } from '@shared/sim/simulation';
import type { Scene } from '@shared/world/source';
import { Game } from '../game/game';

declare global {
  interface Window {
    /** In base64. */
    readonly UNDERCROFT_PACK?: string;
  }
}

/** So that a blow struck on the way into the exit does not start the game again. */
const TICKS_TO_ENJOY_WINNING = 45;

let scene: Scene;
let ticksSinceWin = 0;

const game = new Game({
  winMessage: 'You reached the exit!\nPress Space or tap to play again.',
  afterTick({ status }, { attack, target }) {
    ticksSinceWin = status === 'won' ? ticksSinceWin + 1 : 0;
    if (ticksSinceWin > TICKS_TO_ENJOY_WINNING && (attack || target)) begin().catch(failed);
  },
  failed,
});

function failed(error: unknown): void {
  game.surface.say(`This game cannot be played: ${messageOf(error)}`);
}

function packBytes(): Uint8Array {
  if (window.UNDERCROFT_PACK === undefined) throw new Error('its data file did not load');
  const text = atob(window.UNDERCROFT_PACK);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function begin(): Promise<void> {
  game.stop();
  game.play(scene, await Simulation.create(scene.world));
}

/** A browser allows sound only once the player has pressed something. M mutes it. */
function allowSound(): void {
  let [pressed, muted] = [false, false];
  const update = (): void => game.audio.setAudible(pressed && !muted && !document.hidden);
  const press = (event: Event): void => {
    pressed = true;
    if (event instanceof KeyboardEvent && event.code === 'KeyM' && !event.repeat) muted = !muted;
    update();
  };
  for (const type of ['keydown', 'pointerdown', 'pointerup']) addEventListener(type, press, true);
  document.addEventListener('visibilitychange', update);
  game.audio.failed.subscribe(console.warn);
}

async function main(): Promise<void> {
  allowSound();
  document.body.append(game.surface.element);
  game.surface.element.focus();
  const pack = await openPack(packBytes());
  await pack.prefetchHero();
  scene = pack;
  await begin();
}

main().catch(failed);
