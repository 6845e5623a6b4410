// `undercroft/runtime` on Node: the same as in a browser, but `openPack` also takes a file's path.
import { fileURLToPath } from 'node:url';
import {
  openPack as openInput,
  type Pack,
  type PackInput,
  type PackOptions,
} from '@shared/runtime';
import { openFileSource } from './inspecting/fileSource';

export * from '@shared/runtime';

/** A string is a path, unless it starts with `http://` or `https://`. */
export async function openPack(input: PackInput, options?: PackOptions): Promise<Pack> {
  if (typeof input !== 'string' && !(input instanceof URL)) return openInput(input, options);
  const address = String(input);
  if (address.startsWith('file:'))
    return openInput(await openFileSource(fileURLToPath(input)), options);
  const isUrl = input instanceof URL || /^https?:\/\//i.test(address);
  return openInput(isUrl ? address : await openFileSource(address), options);
}
