import type { Scene } from '@shared/world/source';
import { invoke } from '../../platform/ipc';

/** Asks for a pack and opens it. Undefined if the user backs out. */
export async function choosePack(): Promise<(Scene & { name: string }) | undefined> {
  const chosen = await invoke('export.choosePack');
  if (!chosen) return undefined;
  const { openPack } = await import('@shared/pack/pack');
  const { bufferSource } = await import('@shared/pack/byteSource');
  const { world, sprites } = await openPack(bufferSource(chosen.bytes, chosen.name));
  return { world, sprites, name: chosen.name };
}
