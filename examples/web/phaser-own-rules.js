import Phaser from 'phaser';
import { DungeonView } from 'undercroft/phaser';
import { openPack } from 'undercroft/runtime';
import { addHero, walk } from './walk.js';

const pack = await openPack('game.pack');

async function create() {
  const { left, right, up, down } = this.input.keyboard.createCursorKeys();
  const view = new DungeonView(this, pack);
  const hero = await addHero(view);
  this.events.on('update', (_, ms) =>
    walk(view, hero, right.isDown - left.isDown, down.isDown - up.isDown, ms / 1000),
  );
  this.cameras.main.setZoom(2);
  // To try in the console.
  Object.assign(window, { scene: this, view, hero: () => ({ ...hero, z: view.z }) });
}

new Phaser.Game({ width: 640, height: 480, pixelArt: true, scene: { create } });
