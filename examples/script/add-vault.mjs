// Usage: node add-vault.mjs PROJECT OUT.pack
// Adds a map with a key, a locked door and an exit, and a portal to it beside the hero start.
import { openProject } from 'undercroft/project';

const [folder, out] = process.argv.slice(2);
const project = await openProject(folder);
const start = project.entities().find(({ plays }) => plays === 'hero_start');

project.edit((edit) => {
  edit.addMap('Vault');
  const at = (x, y) => ({ map: 'Vault', z: 0, x, y });
  for (let y = 0; y < 3; y++)
    for (let x = 0; x < 9; x++) edit.setTerrain(at(x, y), y === 1 && x % 8 ? 'floor' : 'wall');
  const arrival = edit.addEntity('marker', at(1, 1));
  edit.addEntity('key', at(3, 1), { color: 'green' });
  edit.addEntity('door', at(5, 1), { color: 'green' });
  edit.addEntity('exit', at(7, 1));
  edit.addEntity('portal', { ...start, y: start.y + 1 }, { to: arrival });
});

for (const { message } of await project.check()) console.log(message);
const { verdict } = await project.prove();
console.log(verdict);
if (verdict === 'safe') {
  await project.save();
  await project.export(out);
}
