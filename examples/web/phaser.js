// Undercroft's own rules: keys, doors, monsters and all. Arrows walk, Space strikes and Shift uses.
import Phaser from 'phaser';
import { DungeonView } from 'undercroft/phaser';
import { openPack, Simulation } from 'undercroft/runtime';

const pack = await openPack('game.pack');
const game = await Simulation.create(pack.world);

function create() {
  const { left, right, up, down, space, shift } = this.input.keyboard.createCursorKeys();
  const view = new DungeonView(this, pack);
  view.play(game, () => ({
    x: right.isDown - left.isDown,
    y: down.isDown - up.isDown,
    attack: space.isDown,
    use: shift.isDown,
  }));
  this.cameras.main.setZoom(2);
  Object.assign(window, { scene: this, view, hero: () => game.hero }); // To try in the console.
}

new Phaser.Game({ width: 640, height: 480, pixelArt: true, scene: { create } });
