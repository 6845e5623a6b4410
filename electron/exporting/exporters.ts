import { InputError } from '@shared/errors';
import type { Exporter } from './core/exporter';
import { godotExporter } from './godot/exporter';
import { hhaExporter } from './hha/exporter';
import { jsonExporter } from './json/exporter';
import { packExporter } from './pack/exporter';
import { tiledExporter } from './tiled/exporter';
import { webExporter, zipExporter } from './web/exporter';

/** Every format, for the command line and the window alike. The first is the default. */
export const EXPORTERS = [
  packExporter,
  webExporter,
  zipExporter,
  jsonExporter,
  godotExporter,
  tiledExporter,
  hhaExporter,
] as const;

export const FORMAT_NAMES = EXPORTERS.map(({ name }) => name);

export function exporterNamed(format: string): Exporter {
  const exporter = EXPORTERS.find(({ name }) => name === format);
  if (!exporter) throw new InputError(`there is no export format "${format}"`);
  return exporter;
}
