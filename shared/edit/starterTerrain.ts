import type { ProjectAsset } from '../assets/asset';
import { uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { fold } from '../words';
import { STARTER_TERRAINS, terrainRows, terrainTypes, type TerrainRow } from '../world/terrain';
import { putStarterArt } from './starterLooks';
import { appendTerrain, namesOfArt } from './terrains';

/** What a starter type is called in this project, if an earlier step brought it. */
function typeHeld({ settings, library }: Project, type: string): string | undefined {
  const art = library.assets.find(
    ({ starter, name }) => starter && name.startsWith(`starter_${type}_`),
  );
  const names = STARTER_TERRAINS.filter((row) => row.type === type).map(({ name }) => name);
  return art?.type ?? terrainRows(settings).find(({ name }) => names.includes(name))?.type;
}

/** A row of the same name counts as there, and so does one that was renamed. */
export function missingStarterTerrains(project: Project): TerrainRow[] {
  const rows = terrainRows(project.settings);
  return STARTER_TERRAINS.filter((starter) => {
    if (rows.some(({ name }) => fold(name) === starter.name)) return false;
    if (!starter.type) return !rows.some((row) => row.invisible && row.blocksWalking);
    const type = typeHeld(project, starter.type);
    return !type || !rows.some((row) => row.type === type && row.facing === starter.facing);
  });
}

/** The starter types whose art `addStarterTerrain` needs. */
export function missingStarterArt(project: Project): string[] {
  return terrainTypes({ terrains: missingStarterTerrains(project) }).filter(
    (type) => !typeHeld(project, type),
  );
}

/** Adds the missing rows, and returns them. Values, symbols and type names that are taken stay so. */
export function addStarterTerrain(tx: Transaction, art: readonly ProjectAsset[]): TerrainRow[] {
  const { project } = tx;
  const missing = missingStarterTerrains(project);
  const freeType = uniqueNamer(namesOfArt(project));
  const types = new Map<string | undefined, string>();
  for (const wanted of terrainTypes({ terrains: missing })) {
    const held = typeHeld(project, wanted);
    const type = held ?? (freeType(wanted) === wanted ? wanted : freeType(`${wanted}_terrain`));
    types.set(wanted, type);
    if (held) continue;
    tx.updateSettings({ types: [...project.settings.types, type] });
    putStarterArt(tx, art, wanted, type);
  }
  return missing.map((row) =>
    appendTerrain(tx, row.type ? { ...row, type: types.get(row.type) } : row),
  );
}
