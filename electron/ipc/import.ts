import { InputError } from '@shared/errors';
import type { ArtChoices } from '@shared/importers/art/importer';
import { IMPORTERS } from '@shared/importers/list';
import type { importChannels, StagedImport } from '@shared/ipc/import';
import type { OpenDialogOptions } from 'electron';
import { readFileSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { encodePng } from '../images/png';
import { copyIn } from '../importing/copy';
import { placeFiles } from '../importing/place';
import { stageImport } from '../importing/stage';
import { copyStarterArt, copyStarterSword } from '../importing/starterArt';
import { safeName } from '../inspecting/extract';
import { writeFileAtomic } from '../storage/atomic';
import { PACKAGE_ROOT } from '../storage/paths';
import type { HandlerFactory } from './context';
import { filters, pickToOpen, pickToSave, startFolder } from './pickers';
import { staged } from './staged';

const TUTORIAL_SHEET = 'tiles.png';

let lastToken = 0;

function picker(folders?: boolean, importer?: string): OpenDialogOptions {
  if (folders)
    return { title: 'Import a folder', properties: ['openDirectory', 'multiSelections'] };
  const wanted = IMPORTERS.filter(({ name }) => name === (importer ?? name));
  const extensions = [...new Set(wanted.flatMap((each) => each.extensions))];
  return {
    title: `Import ${importer ?? 'file'}s`,
    properties: ['openFile', 'multiSelections'],
    filters: filters(importer ? `${importer}s` : 'Images, sounds and maps', extensions),
  };
}

function held<T>(value: T | undefined): T {
  if (value === undefined) throw new InputError('Choose the files again.');
  return value;
}

export const importHandlers: HandlerFactory<typeof importChannels> = (context) => {
  const { sessions, window } = context;
  const leads = { folders: new Array<string>(), files: new Map<string, string>() };
  /** The files of the last import that refer to a missing one. */
  let stuck: string[] = [];
  sessions.changed.subscribe(() => {
    staged.clear();
    leads.files.clear();
    leads.folders = stuck = [];
  });

  const choices: ArtChoices = { findsSheets: true };

  async function stage(paths: readonly string[]): Promise<StagedImport> {
    const { dir, project } = sessions.require();
    const found = await context.runJob('Import', (control) =>
      stageImport(paths, { ...control, dir, project, choices, leads, offThread: true }),
    );
    stuck = found.problems.flatMap(({ file, missing }) => (missing === undefined ? [] : file));
    const plans = found.plans.map((plan) => {
      const { importer, file, content, parts, notes } = plan;
      staged.set(++lastToken, plan);
      return { importer, file, content, notes, token: lastToken, partCount: parts.length };
    });
    return { plans, problems: found.problems, passedOver: found.passedOver.length };
  }

  context.addPathOpener(async (paths) => {
    if (!sessions.current) return false;
    context.send('import.staged', await stage(paths));
    return true;
  });

  return {
    'import.choose': async ({ folders, importer }) => {
      const paths = await pickToOpen(window, 'import', picker(folders, importer));
      return paths.length > 0 ? stage(paths) : undefined;
    },
    'import.locate': async ({ missing }) => {
      const [path] = await pickToOpen(window, 'import', {
        title: `Locate ${win32.basename(missing)}`,
        defaultPath: dirname(held(stuck[0])),
        properties: ['openFile'],
      });
      if (path === undefined) return undefined;
      leads.files.set(missing, path);
      leads.folders = [dirname(path), ...leads.folders];
      return stage(stuck);
    },
    'import.place': async ({ token, files }) => {
      const session = sessions.require();
      const { images } = held(staged.get(token));
      const wanted = new Map(files.map((file) => [file, held(images.get(file))]));
      const { paths, newFiles } = placeFiles(session.dir, wanted);
      await context.runJob('Import', (control) => copyIn(session, newFiles, control));
      return paths;
    },
    'import.starterArt': (types) => copyStarterArt(sessions.require(), types),
    'import.starterSword': () => copyStarterSword(sessions.require()),
    'import.drawn': async ({ name, ...image }) => {
      const session = sessions.require();
      const path = `${safeName(name)}.png`;
      const file = { path, folders: ['baked'], bytes: encodePng(image), shipped: true };
      const { paths, newFiles } = placeFiles(session.dir, new Map([[path, file]]));
      await copyIn(session, newFiles, {});
      return paths.get(path)!;
    },
    'import.starterSounds': () => copyStarterArt(sessions.require(), 'sound'),
    'import.saveTutorialSheet': async () => {
      const path = await pickToSave(window, 'import', {
        title: 'Save the tutorial’s sprite sheet',
        defaultPath: join(startFolder('import'), TUTORIAL_SHEET),
        filters: filters('PNG image', ['png']),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      const sheet = join(PACKAGE_ROOT, 'assets/tutorial', TUTORIAL_SHEET);
      if (path) await writeFileAtomic(path, readFileSync(sheet));
      return path;
    },
    'import.part': ({ token, index }) => held(staged.get(token)?.parts[index]),
    'import.release': (tokens) => tokens.forEach((token) => staged.delete(token)),
  };
};
