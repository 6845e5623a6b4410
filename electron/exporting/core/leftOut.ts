import { MEDIA_KINDS } from '@shared/assets/asset';
import type { Project } from '@shared/document/project';
import { gloomOf } from '@shared/light/sources';
import { plural } from '@shared/words';
import type { Exporter } from './exporter';

const MOST_NAMED = 5;

/** A warning for each kind of asset that a format cannot hold. Starter content is not worth one. */
export function leftOutMedia({ label, carries = [] }: Exporter, { library }: Project): string[] {
  return MEDIA_KINDS.filter((kind) => !carries.includes(kind)).flatMap((kind) => {
    const own = library.media(kind).assets.filter(({ starter }) => !starter);
    if (own.length === 0) return [];
    const names = own.slice(0, MOST_NAMED).map(({ name }) => `"${name}"`);
    const more = own.length > MOST_NAMED ? ` and ${own.length - MOST_NAMED} more` : '';
    return `Left out ${plural(own.length, kind)}, which the ${label} export cannot hold: ${names.join(', ')}${more}`;
  });
}

/** Where no floor is dark, lights change nothing, so nothing is lost. */
export function leftOutLight({ label, carriesLight }: Exporter, project: Project): string[] {
  if (carriesLight) return [];
  const dark = project.maps
    .map(({ id }) => project.inMap(id))
    .flatMap((world) => world.floors.filter(({ z }) => gloomOf(world, z)));
  if (dark.length === 0) return [];
  return [
    `Left out the darkness and lights of ${plural(dark.length, 'floor')}, which the ${label} export does not draw`,
  ];
}
