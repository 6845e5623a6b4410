import { hasSoundExtension } from '../assets/sound';
import { compareText, groupBy } from '../collections';
import type { Patch, Swap } from '../document/patch';
import type { Project } from '../document/project';
import { recordAt, type DamagedFile } from '../formats/project/layout';
import { Rulebook } from '../logic/rulebook';
import { relevantRules } from '../proof/relevance';
import type { Steps } from '../proof/steps';
import { askersAmong } from '../tagging/gaps';
import type { Entity } from '../world/entity';
import type { Floor } from '../world/floor';
import { isEditorOnly } from '../world/kinds';
import { MAIN_MAP, mapIdOf } from '../world/map';
import type { GameWorld } from '../world/source';
import { noteArt } from './art';
import { checkNeeds, checkTerrainTable, Supply } from './conditions';
import { checkFields } from './fields';
import { checkGame, checkReach, leadsTo, type Game } from './games';
import { noteItems, notePatrols } from './notes';
import { checkEntities, checkHeroStart, checkStairs, entityLabel, heroStarts } from './placement';
import { findsTheSame, sift, type Sifted } from './policy';
import { Findings } from './problem';
import { checkAssetUses } from './references';

export type { Problem } from './problem';

/** What only the file system knows. Paths are relative to the project folder. */
export interface FileFacts {
  readonly missingFiles?: Iterable<string>;
  /** What is wrong with each image file that cannot give its frames. */
  readonly ruinedFiles?: Iterable<readonly [file: string, message: string]>;
  readonly damaged?: readonly Pick<DamagedFile, 'file' | 'message' | 'floor' | 'map'>[];
}

/** Its problems are those of every map. */
export interface Analysis extends Sifted {
  /** The id of the map that the world was seen in, and the game that it is played in. */
  readonly mapId: string;
  readonly game: Game;
}

interface MapCheck {
  readonly findings: Findings;
  /** The ids of the entities that its fields refer to, in any map. */
  readonly targets: ReadonlySet<string>;
  /** One entity for each look that it asks for. */
  readonly askers: readonly Entity[];
}

function checkFiles(
  { missingFiles = [], ruinedFiles = [], damaged = [] }: FileFacts,
  findings: Findings,
): void {
  for (const { file, message } of damaged) findings.add('damaged-file', message, { file });
  for (const file of [...missingFiles].sort(compareText))
    findings.add(
      'missing-file',
      `The ${hasSoundExtension(file) ? 'sound' : 'image'} file ${file} is missing.`,
      { file },
    );
  for (const [file, message] of [...ruinedFiles].sort(([a], [b]) => compareText(a, b)))
    findings.add('ruined-art', message, { file });
}

/** By the id of their map, which is undefined for those whose floor is gone. */
export function entitiesByMap(world: GameWorld): Map<string | undefined, Entity[]> {
  const mapOfFloor = new Map<string | undefined, string>();
  for (const { id } of world.maps) {
    for (const floor of world.inMap(id).floors) mapOfFloor.set(floor.id, id);
    if (id === MAIN_MAP) mapOfFloor.set(undefined, id);
  }
  const checked = [...world.entities.values()].filter(
    (entity) => !isEditorOnly(world.settings, entity),
  );
  return groupBy(checked, ({ floor }) => mapOfFloor.get(floor));
}

/** A floor whose file is damaged is not gone, and its entities should not be "mended". */
function checkStrays(
  strays: readonly Entity[],
  { damaged = [] }: FileFacts,
  findings: Findings,
): void {
  const unread = new Set(damaged.flatMap(({ file }) => recordAt(file)?.id ?? []));
  for (const entity of strays.toSorted((a, b) => compareText(a.id, b.id))) {
    const { id, floor = '' } = entity;
    if (unread.has(floor)) continue;
    const message = `The ${entityLabel(entity)} (${id}) is on a floor that is gone, so it is in no map.`;
    findings.add('entity-without-floor', message, { id });
  }
}

/** Checks a project again and again, and each time only the maps that have changed. */
export class Checker {
  private readonly checked = new Map<string, MapCheck>();
  /** By the id of the map that each begins in. */
  private readonly games = new Map<string, Game>();
  private readonly stale = new Set<string>();
  /** What each map's ways were found to lack, and from what. */
  private readonly ways = new Map<string, { game: Game; supply: string; findings: Findings }>();

  /** Forgets the maps that a change bears on, or with no change given, all of them. */
  forget(project: Project, patch?: Patch): void {
    this.forgetMaps(project, patch);
    for (const [first, { chart }] of this.games)
      if ([...chart.maps.keys()].some((id) => !this.checked.has(id))) this.stale.add(first);
  }

  private forgetMaps(project: Project, patch?: Patch): void {
    const { checked } = this;
    const comesOrGoes = ({ before, after }: Swap<unknown>): boolean => !before || !after;
    const hasNewRules =
      patch?.settings && !findsTheSame(patch.settings.before, patch.settings.after);
    if (!patch || hasNewRules || [...patch.records.assets.values()].some(comesOrGoes))
      return checked.clear();
    const { maps, floors, entities } = patch.records;
    const forgetFloor = (floor: Floor | undefined): boolean =>
      checked.delete(floor ? mapIdOf(floor) : MAIN_MAP);
    const floorOf = (id = ''): Floor | undefined => project.table('floors').get(id);
    for (const id of maps.keys()) checked.delete(id);
    for (const id of patch.chunks.keys()) forgetFloor(floorOf(id));
    for (const { before, after } of floors.values())
      for (const floor of [before, after]) if (floor) forgetFloor(floor);
    for (const [id, swap] of entities) {
      for (const entity of [swap.before, swap.after])
        if (entity) forgetFloor(floorOf(entity.floor));
      if (!comesOrGoes(swap)) continue;
      for (const [mapId, { targets }] of checked) if (targets.has(id)) checked.delete(mapId);
    }
  }

  /**
   * The world must be loaded in full, and must not change before the last step. `maps` are those to
   * check besides the project as a whole, and must include the world's own.
   */
  *analyze(world: GameWorld, files: FileFacts = {}, maps = world.maps): Steps<Analysis> {
    const entities = entitiesByMap(world);
    const whole = new Findings();
    checkFiles(files, whole);
    checkStrays(entities.get(undefined) ?? [], files, whole);
    checkTerrainTable(world.settings, whole);
    const first = world.maps[0]!;
    const opening = new Findings(first.name);
    const hasFloors = world.maps.some(({ id }) => world.inMap(id).floors.length > 0);
    if (
      hasFloors &&
      maps.includes(first) &&
      heroStarts(world, entities.get(first.id) ?? []).length === 0
    ) {
      const where = world.maps.length > 1 ? ' in the first map, where the game begins' : '';
      opening.add('no-hero-start', `There is no hero start${where}. Place one on a floor cell.`);
    }
    let book: Rulebook | undefined;
    const supply = new Supply(world.settings, entities);
    const startsIn = (id: string): Entity[] => heroStarts(world, entities.get(id) ?? []);
    const { games, stale, checked, ways } = this;
    function* gameFrom(id: string): Steps<Game> {
      if (games.has(id) && !stale.has(id)) return games.get(id)!;
      book ??= relevantRules(world);
      games.set(id, yield* checkGame(world.inMap(id), book, startsIn(id)[0], games.get(id)));
      stale.delete(id);
      return games.get(id)!;
    }

    const all = [whole, opening];
    for (const { id, name } of maps) {
      const [seen, own] = [world.inMap(id), entities.get(id) ?? []];
      if (!checked.has(id)) {
        const findings = new Findings(name);
        yield* checkAssetUses(seen, own, findings);
        yield* checkEntities(seen, own, findings);
        checked.set(id, {
          findings,
          askers: askersAmong(seen, own),
          targets: yield* checkFields(seen, own, findings),
        });
      }
      // A map that the game never comes to is tried alone, from its own hero start.
      const main = yield* gameFrom(first.id);
      const isPart = leadsTo(main, id) || (main.chart.maps.has(id) && startsIn(id).length === 0);
      const game = isPart ? main : yield* gameFrom(id);
      if (ways.get(id)?.game !== game || ways.get(id)!.supply !== supply.digest) {
        const findings = new Findings(name);
        const { book: rules, maps: charted } = game.chart;
        const unread = files.damaged
          ?.filter(({ map = MAIN_MAP }) => map === id)
          .map(({ floor }) => floor);
        checkStairs(rules, charted.get(id)!, new Set(unread), findings);
        checkNeeds(rules, id, charted.get(id)!, supply, findings);
        checkHeroStart(rules, startsIn(id), findings);
        noteItems(rules, own, game.reach, findings);
        notePatrols(rules, own, findings);
        if (game.reach) yield* checkReach(seen, game.reach, findings);
        ways.set(id, { game, supply: supply.digest, findings });
      }
      const apart = new Findings(name);
      if (!isPart && main.proof && seen.floors.length > 0)
        apart.add(
          'map-unreachable',
          'No player can get to this map. A warp leads from one map to another.',
        );
      all.push(
        apart,
        checked.get(id)!.findings,
        ways.get(id)!.findings,
        ...(game.first === id ? [game.findings] : []),
      );
    }
    noteArt(
      world,
      askersAmong(
        world,
        maps.flatMap(({ id }) => checked.get(id)!.askers),
      ),
      whole,
    );
    return {
      ...sift(world, Findings.list(all)),
      mapId: world.map.id,
      game: ways.get(world.map.id)!.game,
    };
  }
}

export function analyze(...input: Parameters<Checker['analyze']>): Steps<Analysis> {
  return new Checker().analyze(...input);
}
