// The plain export, read by Pixi's own loader. It shows the asset of ?name, or the hero's head.
import { AnimatedSprite, Application, Assets } from 'pixi.js';

const game = await (await fetch('plain/game.json')).json();
const name = new URLSearchParams(location.search).get('name') ?? game.types.head[0];
const { atlas, frames } = game.assets.find((asset) => asset.name === name);

const app = new Application();
await app.init({ width: 200, height: 200 });
document.body.append(app.canvas);

const sheet = await Assets.load(`plain/${atlas}.json`);
const textures = sheet.animations[name] ?? [sheet.textures[name]];
const timed = textures.map((texture, index) => ({ texture, time: frames[index].duration }));
const sprite = app.stage.addChild(new AnimatedSprite(timed));
sprite.position.set(100, 100); // Its pivot goes there.
sprite.play();
