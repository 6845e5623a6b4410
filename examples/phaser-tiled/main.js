// Plays a Tiled export with Phaser alone. Make it with:
//   undercroft export PROJECT --format tiled -o maps
import Phaser from 'phaser';

/** The floor with the hero start. In a project of several maps, open `?start=MAP_floor_0.json`. */
const START = new URLSearchParams(location.search).get('start') ?? 'floor_0.json';
/** In cells a second. */
const SPEED = 5;

const urlOf = (file) => `maps/${encodeURIComponent(file)}`;
const playOf = (object) => propertiesOf(object).undercroft_plays ?? object.type;
const propertiesOf = ({ properties = [] }) =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));

class Floor extends Phaser.Scene {
  /** `arrival` is where the hero comes in, and `look` his art. At the start there is neither. */
  init({ file = START, arrival, look }) {
    Object.assign(this, { file, arrival, look });
  }

  preload() {
    this.load.tilemapTiledJSON(this.file, urlOf(this.file));
    this.load.once(`filecomplete-tilemapJSON-${this.file}`, () => {
      // Tile objects need their tileset as a sprite sheet.
      for (const set of this.cache.tilemap.get(this.file).data.tilesets) {
        const { tilewidth: frameWidth, tileheight: frameHeight, margin, spacing } = set;
        const grid = { frameWidth, frameHeight, margin, spacing };
        this.load.spritesheet(set.name, urlOf(set.image), grid);
      }
    });
  }

  create() {
    if (!this.cache.tilemap.has(this.file)) throw new Error(`there is no maps/${this.file}`);
    const { layers, backgroundcolor } = this.cache.tilemap.get(this.file).data;
    this.map = this.make.tilemap({ key: this.file });
    // Phaser leaves out a sprite sheet's margin when it measures it. `setSpacing` measures the image.
    for (const { name } of this.map.tilesets) this.map.addTilesetImage(name).setSpacing();
    this.actors = undefined;
    this.addLayers(layers);
    this.addHero();
    this.links = ['Links', 'Entities']
      .flatMap((name) => this.map.getObjectLayer(name).objects)
      .map((object) => ({
        ...propertiesOf(object),
        plays: playOf(object),
        cell: this.cellOf(object),
      }))
      .filter((link) => link['to:file'])
      .filter((link) => 'to_floor' in link || link.plays === 'portal');
    this.cell = this.cellAt(this.hero.x, this.hero.y);
    this.keys = this.input.keyboard.createCursorKeys();
    this.cameras.main.setBackgroundColor(backgroundcolor ?? '#000000');
    this.cameras.main.setBounds(0, 0, this.map.widthInPixels, this.map.heightInPixels);
    this.cameras.main.startFollow(this.hero, true);
  }

  /** Phaser lists tile layers and object layers apart, so their order comes from the file. */
  addLayers(layers, path = '') {
    for (const layer of layers) {
      const name = path + layer.name;
      const role = propertiesOf(layer).undercroft_role;
      if (layer.type === 'group') this.addLayers(layer.layers, `${name}/`);
      else if (role === 'sprites') this.addSprites(name);
      else if (role === 'collision')
        this.walls = this.map
          .createLayer(name, this.map.tilesets)
          .setCollisionByProperty({ collides: true })
          .setVisible(false);
      else if (layer.type === 'tilelayer' && layer.visible)
        this.map.createLayer(name, this.map.tilesets);
    }
  }

  addSprites(name) {
    const container = this.add.container();
    for (const sprite of this.map.createFromObjects(name, { container })) {
      sprite.setDepth(sprite.getData('sort_y'));
      this.animate(sprite);
    }
    this.actors ??= container;
  }

  /** Phaser animates the tiles of layers by itself, but not those of objects. */
  animate(sprite) {
    const [sheet, tile] = [sprite.texture.key, sprite.frame.name];
    const steps = this.map.getTileset(sheet).tileData[tile]?.animation;
    if (!steps) return;
    const frames = steps.map(({ tileid, duration }) => ({ key: sheet, frame: tileid, duration }));
    sprite.anims.create({ key: 'rest', frames, repeat: -1 });
    sprite.play('rest');
  }

  addHero() {
    const start = this.map.findObject('Entities', (object) => playOf(object) === 'hero_start');
    const placed = start && this.actors.list.find((each) => each.getData('entity') === start.id);
    if (!this.look && !placed) throw new Error(`${this.file} has no hero start with art`);
    this.look ??= [placed.texture.key, placed.frame.name];
    const { x, y } = this.arrival ?? placed;
    placed?.destroy();
    this.hero = this.physics.add.sprite(x, y, ...this.look);
    this.hero.body.setSize(this.map.tileWidth / 2, this.map.tileHeight / 2);
    this.animate(this.hero);
    this.actors.add(this.hero);
    this.physics.add.collider(this.hero, this.walls);
  }

  cellAt(x, y) {
    return `${Math.floor(x / this.map.tileWidth)},${Math.floor(y / this.map.tileHeight)}`;
  }

  /** A tile object's position is its bottom left corner. */
  cellOf({ x, y, width, height, gid }) {
    return this.cellAt(x + width / 2, y + (gid ? -height : height) / 2);
  }

  update() {
    const { hero, keys } = this;
    hero.body.velocity
      .set(keys.right.isDown - keys.left.isDown, keys.down.isDown - keys.up.isDown)
      .setLength(SPEED * this.map.tileWidth);
    hero.setDepth(hero.y);
    this.actors.sort('depth');

    // A link acts when the hero enters its cell, so arriving on one does not send him back.
    const cell = this.cellAt(hero.x, hero.y);
    const link = cell !== this.cell && this.links.find((each) => each.cell === cell);
    this.cell = cell;
    if (!link) return;
    const arrival = { x: link['to:x'], y: link['to:y'] };
    this.scene.restart({ file: link['to:file'], arrival, look: this.look });
  }
}

window.game = new Phaser.Game({
  width: 640,
  height: 480,
  pixelArt: true,
  physics: { default: 'arcade' },
  scene: Floor,
});
