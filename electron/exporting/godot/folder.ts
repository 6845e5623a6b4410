// What the Godot project holds already: the user's scenes, and an earlier export.
import { uniqueNamer } from '@shared/collections';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { fold } from '@shared/words';
import { isGodotScenePath } from '@shared/world/entity';
import fs from 'node:fs';
import { join } from 'node:path';
import { safeName } from '../../inspecting/extract';
import { ignoringErrors } from '../../storage/errors';
import { Document, FOLDER, resourcePath } from './text';

/** Godot's editor passes over a name that begins with a dot. */
export function fileNamer(): (name: string) => string {
  const unique = uniqueNamer([]);
  return (name) => unique(safeName(name).replace(/^\./, '_'));
}

export function namesIn(folder: string): string[] {
  let names: string[] = [];
  ignoringErrors(() => (names = fs.readdirSync(folder).sort()));
  return names;
}

/** Empty for anything but a file that can be read. */
export function textIn(path: string): string {
  let text = '';
  ignoringErrors(() => (text = fs.statSync(path).isFile() ? fs.readFileSync(path, 'utf8') : ''));
  return text;
}

/** Why a kind's own scene cannot stand in for it, if it cannot. */
export function sceneFault(out: string, scene: string): string | undefined {
  if (!isGodotScenePath(scene)) return 'is not a path such as res://bat.tscn';
  // A floor that held itself would never load.
  if (fold(scene).startsWith(resourcePath('maps/'))) return 'is a floor';
  const path = join(out, scene.slice('res://'.length));
  if (!fs.existsSync(path)) return `is not in ${out}`;
  const text = textIn(path);
  return /^\s*\[gd_scene\b/m.test(text) && /^\s*\[node /m.test(text) ? undefined : 'is not a scene';
}

function uidIn(text: string): string | undefined {
  return /^\[gd_scene .*uid="([^"]+)"/m.exec(text)?.[1];
}

/**
 * A floor that moved, as when its map is renamed, has left a file with the same uid. Each such file
 * becomes a scene that only inherits the new one. `floors` are the new scenes, by file.
 */
export function forwarders(out: string, floors: ReadonlyMap<string, string>): [string, string][] {
  const fileOfUid = new Map(Array.from(floors, ([file, text]) => [uidIn(text), file]));
  const maps = join(out, FOLDER, 'maps');
  return namesIn(maps)
    .flatMap((map) => namesIn(join(maps, map)).map((name) => `maps/${map}/${name}`))
    .filter((file) => /\/floor_-?\d+\.tscn$/.test(file) && !floors.has(file))
    .flatMap((file): [string, string][] => {
      const text = textIn(join(out, FOLDER, file));
      const moved = text.startsWith(`; ${GENERATED_NOTICE}`) && fileOfUid.get(uidIn(text));
      if (!moved) return [];
      const document = new Document();
      const instance = document.external('PackedScene', resourcePath(moved));
      document.node({ name: 'Moved', instance });
      return [[file, document.asScene(undefined)]];
    });
}
