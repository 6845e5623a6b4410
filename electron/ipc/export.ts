import { basename, dirname, join, parse } from 'node:path';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import { errorsIn, type Problem } from '@shared/check/problem';
import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import type { Request } from '@shared/ipc/contract';
import type { Image } from '@shared/image/image';
import type {
  exportChannels,
  ExportChoices,
  ExportMemory,
  ExportOutcome,
} from '@shared/ipc/export';
import type { ByteSource } from '@shared/pack/byteSource';
import { PACK_EXTENSION } from '@shared/pack/format';
import { PackFile } from '@shared/pack/packFile';
import type { ExportFormat } from '@shared/pack/summary';
import { checkProject } from '../inspecting/check';
import { ExportMemories } from '../exporting/memory';
import { readLimited } from '../images/read';
import type { HandlerFactory } from './context';

const PACK_FILTER = { name: 'Undercroft pack', extensions: [PACK_EXTENSION] };
const FILE_FILTERS: Partial<Record<ExportFormat, typeof PACK_FILTER>> = {
  pack: PACK_FILTER,
  hha: { name: 'Handmade Hero assets', extensions: ['hha'] },
};

async function askForTarget(
  window: BrowserWindow,
  dir: string,
  format: ExportFormat,
  last: string | undefined,
): Promise<string | undefined> {
  const filter = FILE_FILTERS[format];
  if (filter) {
    const defaultPath = last ?? `${dir}.${filter.extensions[0]}`;
    const options = { title: 'Export to', defaultPath, filters: [filter] };
    return (await dialog.showSaveDialog(window, options)).filePath || undefined;
  }
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Export into a folder',
    defaultPath: last ?? dirname(dir),
    properties: ['openDirectory', 'createDirectory', 'promptToCreate'],
  });
  return filePaths[0];
}

function constantsPaths({ format, constants }: ExportChoices, out: string): string[] {
  if (format !== 'pack' || constants === 'none') return [];
  return [join(dirname(out), `${parse(out).name}-constants.${constants}`)];
}

/** A pack is read a whole part at a time: its header, its index or a block. */
function partsSource(parts: readonly Uint8Array[]): ByteSource {
  let end = 0;
  const byOffset = new Map(parts.map((part) => [(end += part.length) - part.length, part]));
  return { name: 'The last export', read: (offset) => Promise.resolve(byOffset.get(offset)!) };
}

async function pageOf(pack: readonly Uint8Array[] | undefined, index: number): Promise<Image> {
  const file = pack && (await PackFile.open(partsSource(pack)));
  const block = file?.index.blocks[index];
  if (!file || block?.kind !== 'page') throw new InputError('Export again to see this page.');
  return file.read(block, (data) => ({ width: block.width, height: block.height, data }));
}

export const exportHandlers: HandlerFactory<typeof exportChannels> = (context) => {
  const { sessions, window } = context;
  const memories = new ExportMemories(join(app.getPath('userData'), 'exports'));
  const memory = (): ExportMemory => memories.read(sessions.require().dir);
  let lastPack: readonly Uint8Array[] | undefined;
  sessions.changed.subscribe(() => (lastPack = undefined));

  async function chooseTarget(format: ExportFormat): Promise<ExportMemory> {
    const { dir } = sessions.require();
    const target = await askForTarget(window, dir, format, memory().targets[format]);
    return target ? memories.update(dir, { targets: { [format]: target } }) : memory();
  }

  async function errorsOf(project: Project): Promise<Problem[]> {
    const { dir, damaged } = sessions.require();
    return errorsIn(await checkProject(dir, project, damaged));
  }

  async function run({
    force,
    ...choices
  }: Request<'export.run'>): Promise<ExportOutcome | undefined> {
    const { format } = choices;
    const { dir } = sessions.require();
    const project = sessions.require().project.clone();
    const out = memory().targets[format] ?? (await chooseTarget(format)).targets[format];
    if (out === undefined) return undefined;
    await memories.update(dir, { choices });
    return context.runJob('Export', async (control) => {
      const errors = force ? [] : await errorsOf(project);
      if (errors.length > 0) return { errors };
      const { exportProject } = await import('../exporting/exportProject');
      const request = { dir, project, format, out, force, constants: constantsPaths(choices, out) };
      const { result, pack } = await exportProject(request, control);
      lastPack = pack;
      return { result };
    });
  }

  return {
    'export.memory': memory,
    'export.chooseTarget': chooseTarget,
    'export.errors': () => errorsOf(sessions.require().project.clone()),
    'export.run': run,
    'export.page': (index) => pageOf(lastPack, index),
    'export.release': () => void (lastPack = undefined),
    'export.reveal': (format) => {
      const target = memory().targets[format];
      if (target) shell.showItemInFolder(target);
    },
    'export.choosePack': async () => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Play a pack',
        defaultPath: sessions.current && memory().targets.pack,
        properties: ['openFile'],
        filters: [PACK_FILTER, { name: 'All files', extensions: ['*'] }],
      });
      const [path] = filePaths;
      return path === undefined ? undefined : { name: basename(path), bytes: readLimited(path) };
    },
  };
};
