import type { Project } from '../../document/project';
import { tileSizeWarning } from '../../importing/addTiles';
import { countClasses } from '../../importing/definitions';
import { filesOf } from '../../importing/follow';
import type { Importer, Review } from '../../importing/importer';
import { plural } from '../../words';
import type { Behaviour } from '../../world/entity';
import { behaviourOf } from '../../world/kinds';
import { entitiesIn, likelyBehaviour } from './addEntities';
import { addWorlds, freeBase } from './addWorlds';
import { checkDocumentSize } from './document';
import type { LdtkPart, LdtkProject } from './model';

function review(content: LdtkProject, project: Project): Review {
  const { worlds, floors, kinds, ownCell, hasRules, cells } = content;
  const { name, origin } = worlds[0]!;
  const entities = entitiesIn(floors);
  const plays = kinds.map((_, index) => likelyBehaviour(content, index));
  const namesOf = (test: (plays: Behaviour | undefined) => boolean): string[] =>
    entities.filter(({ kind }) => test(plays[kind]?.plays)).map(({ kind }) => kinds[kind]!.name);
  const classes = countClasses(
    project.settings,
    namesOf(() => true),
    (name) => plays[kinds.findIndex((kind) => kind.name === name)]?.plays,
  );
  const warps = new Set(
    behaviourOf(project.settings, { kind: 'portal' }) === 'portal'
      ? namesOf((each) => each === 'portal')
      : [],
  );
  return {
    title: `Import “${name}”`,
    summary: [
      ...(worlds.length > 1 ? [plural(worlds.length, 'world')] : []),
      plural(floors.flatMap(({ levels }) => levels).length, 'level'),
      plural(floors.length, 'floor'),
      plural(entities.length, 'entity', 'entities'),
      `${ownCell}×${ownCell} px cells`,
    ].join(' · '),
    questions: hasRules
      ? [
          {
            key: 'learn',
            label: "Learn auto-tiling from the result, since LDtk's rules do not come",
          },
        ]
      : [],
    classes,
    warning: tileSizeWarning(project, ownCell),
    cells,
    origin,
    proposed: {
      kinds: new Map(
        classes.flatMap((each) => (warps.has(each.name) ? [[each.name, 'portal']] : [])),
      ),
      floor: freeBase(
        project,
        floors.filter(({ world }) => world === 0),
      ),
    },
    newMap: { name, floor: 0, preferred: true },
    note: `Each level becomes a room, on the floor of its depth.${worlds.length > 1 ? ' Each further world becomes a map of its own.' : ''}`,
  };
}

export const ldtkImporter: Importer<LdtkProject, LdtkPart> = {
  name: 'LDtk project',
  extensions: ['ldtk', 'ldtkl', 'json'],
  searchesFolders: true,
  recognises: ({ text }) =>
    /^\s*\{/.test(text) &&
    /"(app|fileType)"\s*:\s*"LDtk|"(jsonVersion|layerDefUid|__gridSize)"\s*:/.test(text),
  checkSize: ({ size, path }) => checkDocumentSize(size, path),
  read: async (file, host) => (await import('./read')).readLdtk(file, host),
  images: ({ tiles }) => filesOf(tiles),
  sources: ({ sources }) => sources,
  review,
  apply: addWorlds,
};
