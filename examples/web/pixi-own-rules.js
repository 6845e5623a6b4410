import { Application } from 'pixi.js';
import { DungeonView } from 'undercroft/pixi';
import { openPack } from 'undercroft/runtime';
import { readKeys } from './keys.js';
import { addHero, walk } from './walk.js';

const app = new Application();
await app.init({ width: 640, height: 480 });
document.body.append(app.canvas);

const pack = await openPack('game.pack');
const view = new DungeonView(app, pack);
view.container.scale.set(2);
const hero = await addHero(view);
app.ticker.add(({ deltaMS }) => walk(view, hero, readKeys().x, readKeys().y, deltaMS / 1000));
Object.assign(window, { view, hero: () => ({ ...hero, z: view.z }) }); // To try in the console.
