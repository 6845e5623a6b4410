import type { Problem } from '@shared/check/problem';
import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import type { Image } from '@shared/image/image';
import type { Request } from '@shared/ipc/contract';
import type {
  exportChannels,
  ExportChoices,
  ExportFormat,
  ExportMemory,
  ExportOutcome,
} from '@shared/ipc/export';
import type { ByteSource } from '@shared/pack/byteSource';
import { decodeHeader } from '@shared/pack/header';
import { PackFile } from '@shared/pack/packFile';
import type { ExportResult } from '@shared/pack/summary';
import { plural } from '@shared/words';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import { basename, dirname, join, parse } from 'node:path';
import { exporterNamed, EXPORTERS } from '../exporting/exporters';
import { blockersOf, blockingErrors, exportProject } from '../exporting/exportProject';
import { ExportMemories } from '../exporting/memory';
import { packExporter } from '../exporting/pack/exporter';
import { readLimited } from '../images/read';
import { listOf, type Consent } from '../outputs/writeOutputs';
import type { HandlerFactory } from './context';
import { JobCancelled } from './jobs';
import { pickToOpen, pickToSave, startFolder } from './pickers';

async function askForTarget(
  window: BrowserWindow,
  dir: string,
  { target }: ExportFormat,
  last: string | undefined,
): Promise<string | undefined> {
  const folder = startFolder('export', dirname(dir));
  if (target !== 'folder') {
    const defaultPath = last ?? join(folder, `${basename(dir)}.${target.extensions[0]}`);
    return pickToSave(window, 'export', {
      title: 'Export to',
      defaultPath,
      filters: [target],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
  }
  const [path] = await pickToOpen(window, 'export', {
    title: 'Export into a folder',
    defaultPath: last ?? folder,
    properties: ['openDirectory', 'createDirectory', 'promptToCreate'],
  });
  return path;
}

async function askToReplace(window: BrowserWindow, paths: readonly string[]): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Undercroft',
    message: `Replace ${plural(paths.length, 'file')} that Undercroft did not write?`,
    detail: `The export would replace what is yours, or was changed since the last export:\n${listOf(paths)}\n\nThis cannot be undone.`,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  });
  if (response !== 0) throw new JobCancelled('Export was cancelled.');
}

function constantsPaths({ format, constants }: ExportChoices, out: string): string[] {
  if (!exporterNamed(format).options.includes('constants') || constants === 'none') return [];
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
  const memories = new ExportMemories(app.getPath('userData'));
  const memory = (): ExportMemory => memories.read(sessions.require().dir);
  const targetOf = (format: string): string | undefined =>
    memory().targets[exporterNamed(format).name];
  let lastPack: readonly Uint8Array[] | undefined;
  sessions.changed.subscribe(() => (lastPack = undefined));

  async function chooseTarget(format: string): Promise<ExportMemory> {
    const { dir } = sessions.require();
    const target = await askForTarget(window, dir, exporterNamed(format), targetOf(format));
    return target ? memories.update(dir, { targets: { [format]: target } }) : memory();
  }

  function errorsOf(project: Project, format: string): Promise<Problem[]> {
    const { dir, damaged } = sessions.require();
    return blockingErrors({ dir, project, format }, damaged);
  }

  async function errorsByFormat(): Promise<Record<string, Problem[]>> {
    const { dir, project, damaged } = sessions.require();
    const blockers = await blockersOf(dir, project.clone(), damaged);
    return Object.fromEntries(EXPORTERS.map(({ name }) => [name, blockers(name)]));
  }

  async function run({
    force,
    ...choices
  }: Request<'export.run'>): Promise<ExportOutcome | undefined> {
    const { format } = choices;
    const { dir } = sessions.require();
    const project = sessions.require().project.clone();
    const out = targetOf(format) ?? (await chooseTarget(format)).targets[format];
    if (out === undefined) return undefined;
    await memories.update(dir, { choices });
    return context.runJob('Export', async (control) => {
      const errors = force ? [] : await errorsOf(project, format);
      if (errors.length > 0) return { errors };
      const constants = constantsPaths(choices, out);
      const consent: Consent = (paths) => askToReplace(window, paths);
      const request = { dir, project, format, out, force, constants, consent };
      const { result, pack } = await exportProject(request, control);
      lastPack = pack;
      return { result };
    });
  }

  /** It asks nothing, shows no job, and lets work that is half done through. */
  async function refresh(): Promise<ExportResult> {
    const { dir, project } = sessions.require();
    const { kept: choices, targets } = memory();
    const out = choices && targets[choices.format];
    if (!out) throw new InputError('Export once, to choose where to.');
    const request = { dir, project: project.clone(), out, format: choices.format, force: true };
    const consent: Consent = ([path]) => {
      throw new InputError('is in the way, and Undercroft did not write it', path);
    };
    return (await exportProject({ ...request, consent, constants: constantsPaths(choices, out) }))
      .result;
  }

  return {
    'export.refresh': refresh,
    'export.keep': (kept) => memories.update(sessions.require().dir, { kept }),
    'export.formats': () => EXPORTERS.map((exporter) => ({ ...exporter, write: undefined })),
    'export.memory': memory,
    'export.chooseTarget': chooseTarget,
    'export.errors': errorsByFormat,
    'export.run': run,
    'export.page': (index) => pageOf(lastPack, index),
    'export.release': () => void (lastPack = undefined),
    'export.reveal': (format) => {
      const target = targetOf(format);
      if (target) shell.showItemInFolder(target);
    },
    'export.choosePack': async () => {
      const [path] = await pickToOpen(window, 'play', {
        title: 'Play a pack',
        defaultPath: startFolder('play', sessions.current && targetOf(packExporter.name)),
        properties: ['openFile'],
        filters: [packExporter.target, { name: 'All files', extensions: ['*'] }],
      });

      return path === undefined
        ? undefined
        : { name: basename(path), bytes: readLimited(path, path, decodeHeader) };
    },
  };
};
