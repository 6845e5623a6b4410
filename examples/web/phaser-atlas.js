// The plain export, read by Phaser's own loaders. It shows the asset of ?name, or the hero's head.
import Phaser from 'phaser';

const game = await (await fetch('plain/game.json')).json();
const name = new URLSearchParams(location.search).get('name') ?? game.types.head[0];
const { atlas } = game.assets.find((asset) => asset.name === name);

function preload() {
  this.load.atlas(atlas, `plain/${atlas}.png`, `plain/${atlas}.json`);
  this.load.animation(`${atlas} animations`, `plain/${atlas}.json`);
}

function create() {
  const sprite = this.add.sprite(100, 100, atlas, name); // Its pivot goes there.
  if (this.anims.exists(name)) sprite.play(name);
}

new Phaser.Game({ width: 200, height: 200, pixelArt: true, scene: { preload, create } });
