import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encodePng } from '../../electron/images/png';
import { editProject, writeNewProject } from '../../electron/storage/edit';
import type { DrawnProject } from './assemble';
import { iconFiles } from './iconFiles';
import { drawSampleArt, replaceAssets } from './sample';
import { drawStarter } from './starter';
import { drawSword } from './sword';
import { drawTutorialSheet } from './tutorial';

function assetPath(name: string): string {
  return fileURLToPath(new URL(`../../assets/${name}`, import.meta.url));
}

function filesOf({ images, sounds }: DrawnProject): Map<string, Uint8Array> {
  return new Map([
    ...[...images].map(([file, image]) => [file, encodePng(image)] as const),
    ...sounds,
  ]);
}

async function writeFiles(folder: string, files: Iterable<[string, Uint8Array]>): Promise<void> {
  for (const [file, bytes] of files) {
    const path = assetPath(`${folder}/${file}`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  }
}

for (const [name, drawn] of Object.entries({ starter: drawStarter(), sword: drawSword() })) {
  await rm(assetPath(name), { recursive: true, force: true });
  await writeNewProject(assetPath(name), drawn.project, filesOf(drawn));
}

const art = drawSampleArt();
await editProject(assetPath('sample'), (project) => replaceAssets(project, art.project));
await rm(assetPath('sample/art'), { recursive: true, force: true });
await writeFiles('sample', filesOf(art));

await writeFiles('icons', Object.entries(iconFiles()));
await writeFiles('tutorial', [['tiles.png', encodePng(drawTutorialSheet())]]);
