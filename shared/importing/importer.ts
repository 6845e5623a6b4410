import type { ProjectAsset } from '../assets/asset';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { declaringNames } from '../edit/variables';
import type { ByteStream } from '../formats/project/lines';
import type { TerrainSource } from '../formats/terrainSource';
import type { Page } from '../image/image';
import type { Point } from '../math/geometry';
import type { Behaviour } from '../world/entity';
import type { TerrainRow } from '../world/terrain';
import { addHeroStart } from './heroStart';
import type { Glimpse } from './sample';

export interface ImportFile {
  readonly path: string;
  /** Its name without the extension. */
  readonly stem: string;
  /** With forward slashes on every system. */
  readonly folder: string;
  /** Its path from the project's folder, by which a later import of it is known. */
  readonly origin: string;
  readonly bytes: Uint8Array;
  /** Those of the project that it is for. */
  readonly terrains: readonly TerrainRow[];
  readonly tileSize: number;
  /** It has floors, so a map cannot change its tile size. */
  readonly keepsTileSize?: boolean;
}

/** A file that has not been read yet. */
export interface UnreadImport {
  readonly path: string;
  readonly size: number;
  /** Its first and last `END_BYTES`, joined, or all of a small one. */
  readonly ends: Uint8Array;
  readonly stream: ByteStream;
}

/** What a reader needs from the system. Errors name the file. */
export interface ImportHost {
  /**
   * The path of the file that another refers to, with either slash and in any letter case. One that
   * has moved is looked for nearby, and where the user pointed. Throws a `MissingFile`.
   */
  locate(reference: string, from: string): string;
  /** The names in a folder that a file refers to, in order. None if it cannot be listed. */
  namesIn(folder: string, from: string): string[];
  /** `checkEnds` sees the file's ends first, and throws for one that is not worth reading. */
  read(path: string, checkEnds: (ends: Uint8Array) => unknown): Uint8Array;
  /** Decodes an image. Only files that have been through here are copied into a project. */
  pages(path: string): Page[];
  /** Checks the file that is being imported as a sound, which may then be copied. Gives its seconds. */
  soundLength(): Promise<number>;
  fromBase64(text: Uint8Array): Uint8Array;
  /** zlib or gzip. It throws rather than give more than `most` bytes. */
  inflate(data: Uint8Array, most: number): Uint8Array;
}

/** What the user decides, by flags or in a review. The importer decides what is left open. */
export interface Choices {
  /** The name of the map to import into, which is added if it is new. */
  readonly map?: string;
  readonly floor?: number;
  /** The terrain sources that are walls, by key or by name. */
  readonly walls?: readonly string[];
  /** The name of the terrain that each source gives. With neither, those of the last import count. */
  readonly terrain?: ReadonlyMap<string, string>;
  /** Takes the terrain that each source proposes, besides. */
  readonly guessTerrain?: boolean;
  /** By class, the kind that its objects become. */
  readonly kinds?: ReadonlyMap<string, string>;
  /** Leaves cells empty, and marks them, whose tile is in no tileset. */
  readonly skipStrays?: boolean;
  /** Makes terrain sets of the tiles that lie on each terrain. */
  readonly learn?: boolean;
  /** Gives a map that has no hero start one, on open ground. */
  readonly addStart?: boolean;
}

export type { TerrainSource };

/** A class of objects, which the user may map to a kind. */
export interface ObjectClass {
  /** What it plays as if the user does not. */
  readonly plays?: Behaviour;
  readonly name: string;
  readonly count: number;
}

export type Question =
  | { readonly key: 'floor'; readonly label: string }
  | { readonly key: 'skipStrays' | 'learn'; readonly label: string };

/** What the window shows before a map comes in. */
export interface Review {
  readonly title: string;
  readonly summary: string;
  readonly questions: readonly Question[];
  readonly classes?: readonly ObjectClass[];
  /** Over all its layers. A very large map is not drawn before it comes in. */
  readonly cells?: number;
  /** The `origin` of a file that updates the floors which came from it. */
  readonly origin?: string;
  /** For the map on show. */
  readonly proposed: Choices;
  /** What differs for a map of its own. */
  readonly newMap: {
    readonly name: string;
    readonly floor: number;
    readonly preferred: boolean;
    /** Other files that give this name are other floors of the same map. */
    readonly shared?: boolean;
  };
  /** The floors that the file itself names, whatever floor is chosen. */
  readonly namedFloors?: readonly number[];
  readonly note: string;
  /** Why the file may be better off in another project. */
  readonly warning?: string;
}

/** What a file holds, as plain data that crosses threads and processes. */
export interface Plan<Content = unknown> {
  /** The importer's name. */
  readonly importer: string;
  readonly file: string;
  readonly content: Content;
  /** Of the reading, such as where a file that had moved was found. */
  readonly notes?: readonly string[];
}

export interface Target<Chosen = Choices> {
  readonly tx: Transaction;
  /** The place in the project folder of each of the plan's images. */
  readonly paths: ReadonlyMap<string, string>;
  readonly choices: Chosen;
  /** How many plans of this importer came before, under the same choices. */
  readonly index?: number;
  /** Those of all these plans. A name need only be in one of them. */
  readonly sources?: readonly TerrainSource[];
}

export interface Applied<Part = unknown> {
  /** Those that the project did not have. */
  readonly assets: readonly ProjectAsset[];
  /** Of a file that holds only art: all of its assets, new or not. */
  readonly shown?: readonly ProjectAsset[];
  readonly floors: readonly number[];
  /** The id of the map that they are in. */
  readonly map?: string;
  /** `finish` may add to it. */
  readonly leftOut: readonly string[];
  /** Guesses that the user should know of. */
  readonly notes?: readonly string[];
  /** Takes each of the plan's parts in turn. */
  addPart?(part: Part): void;
  /** Runs after the last part. */
  finish?(): void;
  /** Where the file seems to have the player start, on the first of its floors. */
  readonly start?: Point;
  /** The key of the terrain source that is just one tile, by the id of its asset. */
  sourceOfTile?(asset: string): string | undefined;
}

/** One format. Bulky content, such as cells, goes in parts, so that the window can take it in steps. */
export interface Importer<Content = unknown, Part = unknown, Chosen extends Choices = Choices> {
  /** As in "Import text map". */
  readonly name: string;
  /** For file pickers and folders. They never decide what a file is. */
  readonly extensions: readonly string[];
  /** Whether it takes files that were only in a folder, and not named themselves. */
  readonly searchesFolders?: boolean;
  /** Goes by a file's ends. Says yes to a damaged one too, so that `read` can tell what is wrong with it. */
  recognises(file: Glimpse, terrains: readonly TerrainRow[]): boolean;
  /** Throws for a file that is over a limit, before the memory to hold it is taken. */
  checkSize?(file: UnreadImport): void;
  /** For a file that only lists others: their paths. They are imported in its place. */
  members?(file: ImportFile, host: ImportHost): Promise<string[] | undefined>;
  read(
    file: ImportFile,
    host: ImportHost,
    choices: Chosen,
  ): Promise<{ content: Content; parts?: Part[] }>;
  /** Makes one plan of all its files, where they are to be judged together. */
  join?(contents: Content[]): Content;
  /** The images and sounds to copy into the project. */
  images(content: Content, choices: Chosen): Iterable<string>;
  /** No for a file of its format that holds only art. */
  bringsFloors?(content: Content): boolean;
  /** All that could give terrain. Of two that share a cell, the importer says which wins. */
  sources?(content: Content): readonly TerrainSource[];
  /** Without one, a map comes straight in. */
  review?(content: Content, project: Project): Review | undefined;
  apply(content: Content, target: Target<Chosen>): Applied<Part>;
}

/** Applies a plan, and declares the variables that it names. */
export function applyImport<Content, Part, Chosen extends Choices>(
  importer: Importer<Content, Part, Chosen>,
  content: Content,
  target: Target<Chosen>,
): Applied<Part> {
  return declaringNames(target.tx, () => importer.apply(content, target));
}

/** Ends what `applyImport` began, once the parts are in. */
export function finishImport(applied: Applied, { tx, choices }: Omit<Target, 'paths'>): void {
  applied.finish?.();
  const [z] = applied.floors;
  if (choices.addStart && z !== undefined)
    addHeroStart(tx.inMap(applied.map ?? tx.project.map.id), z, applied.start);
}
