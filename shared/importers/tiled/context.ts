import type { ImportHost } from '../../importing/importer';
import type { LeftOut } from '../../importing/leftOut';

export interface ReadContext {
  readonly host: ImportHost;
  readonly leftOut: LeftOut;
}

export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '').replace(/(?<=.)\.[^.]*$/s, '');
}

export function objectLabel({ id, name }: { id: number; name: string }): string {
  return name ? `object ${id} "${name}"` : `object ${id}`;
}
