import { ldtkImporter } from '@shared/importers/ldtk/importer';
import { readLdtk } from '@shared/importers/ldtk/read';
import type { Choices } from '@shared/importing/importer';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DiskHost } from '../electron/importing/host';
import { applyPlan } from '../electron/importing/importPaths';

// Small LDtk files, with the keys that an import reads. The tileset is `SHEET` of ./tiled.

type Json = Record<string, unknown>;

function layerDefinition(uid: number, identifier: string, __type: string, rest: Json = {}): Json {
  return { uid, identifier, __type, gridSize: 16, ...rest };
}

export function fieldDefinition(identifier: string, __type: string, rest: Json = {}): Json {
  return { identifier, __type, ...rest };
}

export function entityDefinition(
  uid: number,
  identifier: string,
  fieldDefs: Json[] = [],
  rest: Json = {},
): Json {
  return { uid, identifier, width: 16, height: 16, color: '#FF8800', fieldDefs, ...rest };
}

export function fieldInstances(values: Json): Json[] {
  return Object.entries(values).map(([__identifier, __value]) => ({ __identifier, __value }));
}

export function entity(
  iid: string,
  defUid: number,
  px: number[],
  values: Json = {},
  rest: Json = {},
): Json {
  return { iid, defUid, px, __pivot: [0, 0], fieldInstances: fieldInstances(values), ...rest };
}

/** `index` counts the sheet's four tiles in reading order. */
export function tile(index: number, x: number, y: number, rest: Json = {}): Json {
  return { px: [x, y], src: [(index % 2) * 16, (index >> 1) * 16], f: 0, ...rest };
}

interface LevelContent {
  readonly entities?: Json[];
  readonly tiles?: Json[];
  /** More keys for the tile layer. */
  readonly layer?: Json;
}

/** `rows` are IntGrid values, with slashes between the rows: 1 is `walls`, 2 `water` and 3 `mud`. */
export function level(
  identifier: string,
  rows: string,
  { entities = [], tiles = [], layer, ...rest }: LevelContent & Json = {},
): Json {
  const lines = rows.split('/');
  const [__cWid, __cHei] = [lines[0]!.length, lines.length];
  const instance = (layerDefUid: number, __identifier: string, __type: string): Json => ({
    ...{ layerDefUid, __identifier, __type, __cWid, __cHei },
    __gridSize: 16,
  });
  return {
    ...{
      identifier,
      iid: identifier,
      worldX: 0,
      worldY: 0,
      pxWid: __cWid * 16,
      pxHei: __cHei * 16,
    },
    layerInstances: [
      { ...instance(1, 'Things', 'Entities'), entityInstances: entities },
      { ...instance(2, 'Art', 'AutoLayer'), __tilesetDefUid: 9, autoLayerTiles: tiles, ...layer },
      { ...instance(3, 'Ground', 'IntGrid'), intGridCsv: [...lines.join('')].map(Number) },
    ],
    ...rest,
  };
}

export function ldtk(levels: Json[], defs: Json = {}, rest: Json = {}): string {
  const intGridValues = ['walls', 'water', 'mud'].map((identifier, index) => ({
    value: index + 1,
    identifier,
    color: '#884400',
  }));
  return JSON.stringify({
    jsonVersion: '1.5.3',
    defaultGridSize: 16,
    worldLayout: 'Free',
    defs: {
      layers: [
        layerDefinition(1, 'Things', 'Entities'),
        layerDefinition(2, 'Art', 'AutoLayer', { autoRuleGroups: [{ rules: [] }] }),
        layerDefinition(3, 'Ground', 'IntGrid', { intGridValues }),
      ],
      tilesets: [{ uid: 9, identifier: 'set', relPath: 'sheet.png', tileGridSize: 16 }],
      ...defs,
    },
    levels,
    ...rest,
  });
}

/** Reads and applies one file in memory, and throws what the route would report. */
export function importLdtk(
  target: Parameters<typeof applyPlan>[0],
  path: string,
  choices: Choices = {},
) {
  const file = {
    path,
    bytes: readFileSync(path),
    stem: 'game',
    origin: 'game.ldtk',
    folder: dirname(path),
  };
  const host = new DiskHost(file);
  const { content, parts } = readLdtk(
    {
      ...file,
      terrains: [],
      tileSize: target.project.settings.tileSize,
      keepsTileSize: target.project.allFloors.length > 0,
    },
    host,
  );
  const images = new Map(
    Array.from(ldtkImporter.images(content, choices), (image) => [
      image,
      { path: image, folders: [], bytes: host.images.get(image)!.bytes },
    ]),
  );
  return applyPlan(
    target,
    { importer: ldtkImporter.name, file: path, content, parts, images },
    choices,
  );
}
