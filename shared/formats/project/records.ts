import * as z from 'zod/mini';
import type { Records, Table } from '../../document/patch';
import { InputError } from '../../errors';
import type { Entity } from '../../world/entity';
import { upgradeKinds } from '../../world/kinds';
import type { Settings } from '../../world/settings';
import { decodeText, parseJson } from '../text';
import { conform, printJson } from './json';
import { recordFile, SETTINGS_FILE } from './layout';
import { readSchemas, writeSchemas, type Schemas } from './schemas';
import { FORMAT_VERSION, refuseNewer } from './version';

export type JsonTable = Exclude<Table, 'floors'>;

const encoder = new TextEncoder();

/** Records as they were read, which are checked and in order already. */
const conforming = new WeakSet<object>();

let compiledAssets: Schemas['assets'] | undefined;

/** Assets come in hundreds, which repays compiling their schema. */
function readSchemaOf(name: keyof Schemas): Schemas[keyof Schemas] {
  return name === 'assets' ? (compiledAssets ??= z.compile(readSchemas.assets)) : readSchemas[name];
}

/** Checks a value and orders its keys. Few carry more than they should, so the loose schemas are seldom built. */
export function storedForm(name: keyof Schemas, value: object, file: string): object {
  return (
    readSchemaOf(name).safeParse(value).data ?? conform<Stored>(writeSchemas()[name], value, file)
  );
}

/** The format version that `undercroft.json` declares. A newer one than ours is refused. */
export function readVersion(bytes: Uint8Array): number {
  const json = parseJson(decodeText(bytes, SETTINGS_FILE), SETTINGS_FILE);
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new InputError('version: expected a whole number from 1 up', SETTINGS_FILE);
  refuseNewer(version, SETTINGS_FILE);
  return version;
}

export function readSettings(bytes: Uint8Array): Settings {
  const json = parseJson(decodeText(bytes, SETTINGS_FILE), SETTINGS_FILE);
  const settings: Settings & { version?: number } = conform(
    readSchemas.settings,
    json,
    SETTINGS_FILE,
  );
  if (settings.version === 1) Object.assign(settings, { kinds: upgradeKinds(settings.kinds) });
  delete settings.version;
  return settings;
}

export function writeSettings(settings: Settings): Uint8Array {
  const json = { ...settings, version: FORMAT_VERSION };
  return encoder.encode(printJson(storedForm('settings', json, SETTINGS_FILE)));
}

/** A file names an entity's floor by id. It has the floor's number only where it has no id. */
export function storedEntity(entity: Entity): Omit<Entity, 'z'> & { z?: number } {
  return entity.floor === undefined ? entity : { ...entity, z: undefined };
}

/** A record's id is its file's name, and is not repeated inside. */
export function readRecord(table: JsonTable, id: string, bytes: Uint8Array): Records[JsonTable] {
  const file = recordFile(table, id);
  const json = parseJson(decodeText(bytes, file), file);
  const record = { id, ...conform<Stored>(readSchemaOf(table), json, file) };
  if (table === 'entities') return { z: 0, ...record } as Entity;
  conforming.add(record);
  return record as Records[JsonTable];
}

/** Checks the record too, so that nothing is written that could not be read back. */
export function writeRecord(table: JsonTable, record: Records[JsonTable]): Uint8Array {
  const { id, ...fields } = table === 'entities' ? storedEntity(record as Entity) : record;
  const stored = conforming.has(record) ? fields : storedForm(table, fields, recordFile(table, id));
  return encoder.encode(printJson(stored));
}

type Stored = ReturnType<Schemas[keyof Schemas]['parse']>;
