// Undercroft's own rules: keys, doors, monsters and all.
import { Application } from 'pixi.js';
import { DungeonView } from 'undercroft/pixi';
import { openPack, Simulation } from 'undercroft/runtime';
import { readKeys } from './keys.js';

const app = new Application();
await app.init({ width: 640, height: 480 });
document.body.append(app.canvas);

const pack = await openPack('game.pack');
const view = new DungeonView(app, pack);
view.container.scale.set(2);
const game = await Simulation.create(pack.world);
view.play(game, readKeys);
Object.assign(window, { view, hero: () => game.hero }); // To try in the console.
