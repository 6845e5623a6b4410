// Usage: node pack-sprites.mjs PEER_FOLDER SPRITES OUT
// Packs PNG to PNG with free-tex-packer-core, set up as our own atlas is.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const [peer, sprites, out] = process.argv.slice(2);
const { packAsync } = createRequire(join(peer, 'index.js'))('free-tex-packer-core');
const images = readdirSync(sprites).map((path) => ({
  path,
  contents: readFileSync(join(sprites, path)),
}));
const options = {
  width: 1024,
  height: 1024,
  extrude: 1,
  allowTrim: true,
  allowRotation: false,
  detectIdentical: true,
};
mkdirSync(out, { recursive: true });
for (const { name, buffer } of await packAsync(images, options))
  writeFileSync(join(out, name), buffer);
