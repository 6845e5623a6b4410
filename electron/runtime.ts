// `undercroft/runtime` on Node: the same as in a browser, but `openPack` also takes a file's path.
import { fileURLToPath } from 'node:url';
import { openPackBy, sourceOf } from '@shared/pack/pack';
import type { ByteSource, GameNames, Pack, PackInput, PackOptions } from '@shared/runtime';
import { openFileSource } from './inspecting/fileSource';

export * from '@shared/runtime';

function open(input: PackInput): ByteSource | Promise<ByteSource> {
  if (typeof input !== 'string' && !(input instanceof URL)) return sourceOf(input);
  const address = String(input);
  if (address.startsWith('file:')) return openFileSource(fileURLToPath(input));
  const isUrl = input instanceof URL || /^https?:\/\//i.test(address);
  return isUrl ? sourceOf(address) : openFileSource(address);
}

/** A string is a path, unless it starts with `http://` or `https://`. */
export function openPack<G extends GameNames = GameNames>(
  input: PackInput,
  options?: PackOptions,
): Promise<Pack<G>> {
  return openPackBy(open, input, options);
}
