import { mkdir, rm, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { encodePng } from '../../electron/images/png';
import { writeNewProject } from '../../electron/storage/edit';
import type { DrawnProject } from './assemble';
import { iconFiles } from './iconFiles';
import { drawSample } from './sample';
import { starterSoundFiles } from './sounds';
import { drawStarter } from './starter';
import { drawSword } from './sword';

function assetPath(name: string): string {
  return fileURLToPath(new URL(`../../assets/${name}`, import.meta.url));
}

async function writeProject(name: string, { project, images }: DrawnProject): Promise<void> {
  const files = new Map([...images].map(([file, image]) => [file, encodePng(image)]));
  for (const [file, bytes] of starterSoundFiles()) files.set(file, bytes);
  await rm(assetPath(name), { recursive: true, force: true });
  await writeNewProject(assetPath(name), project, files);
  console.log(`assets/${name}: ${project.assets.size} assets, ${project.floors.length} floors`);
}

await writeProject('sample', drawSample());
await writeProject('starter', drawStarter());
await writeProject('sword', drawSword());
await mkdir(assetPath('icons'), { recursive: true });
for (const [name, bytes] of Object.entries(iconFiles())) {
  await writeFile(assetPath(`icons/${name}`), bytes);
}
