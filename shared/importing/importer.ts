import type { ProjectAsset } from '../assets/asset';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { declaringNames } from '../edit/variables';
import type { ByteStream } from '../formats/project/lines';
import type { Page } from '../image/image';
import type { TerrainRow } from '../world/terrain';

export interface ImportFile {
  readonly path: string;
  /** Its name without the extension. */
  readonly stem: string;
  /** With forward slashes on every system. */
  readonly folder: string;
  readonly bytes: Uint8Array;
  /** Those of the project that it is for. */
  readonly terrains: readonly TerrainRow[];
  readonly tileSize: number;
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
  /** The path of the file that another refers to, with either slash and in any letter case. */
  locate(reference: string, from: string): string;
  /** `checkEnds` sees the file's ends first, and throws for one that is not worth reading. */
  read(path: string, checkEnds: (ends: Uint8Array) => unknown): Uint8Array;
  /** Decodes an image. Only files that have been through here are copied into a project. */
  pages(path: string): Page[];
  fromBase64(text: Uint8Array): Uint8Array;
  /** zlib or gzip. It throws rather than give more than `most` bytes. */
  inflate(data: Uint8Array, most: number): Uint8Array;
}

/** What the user decides, by flags or in a review. The importer decides what is left open. */
export interface Choices {
  /** The name of the map to import into, which is added if it is new. */
  readonly map?: string;
  readonly floor?: number;
  /** Null is none. */
  readonly walls?: string | null;
}

export type Question =
  | { readonly key: 'floor'; readonly label: string }
  | {
      readonly key: Exclude<keyof Choices, 'floor' | 'map'>;
      readonly label: string;
      readonly options: readonly { readonly label: string; readonly value: string | null }[];
    };

/** What the window shows before a map comes in. */
export interface Review {
  readonly title: string;
  readonly summary: string;
  readonly questions: readonly Question[];
  /** For the map on show. */
  readonly proposed: Choices;
  /** What differs for a map of its own. */
  readonly newMap: { readonly name: string; readonly floor: number; readonly preferred: boolean };
  /** The floors that the file itself names, whatever floor is chosen. */
  readonly namedFloors?: readonly number[];
  readonly note: string;
}

/** What a file holds, as plain data that crosses threads and processes. */
export interface Plan<Content = unknown> {
  /** The importer's name. */
  readonly importer: string;
  readonly file: string;
  readonly content: Content;
}

export interface Target<Chosen = Choices> {
  readonly tx: Transaction;
  /** The place in the project folder of each of the plan's images. */
  readonly paths: ReadonlyMap<string, string>;
  readonly choices: Chosen;
  /** How many plans of this importer came before, under the same choices. */
  readonly index?: number;
}

export interface Applied<Part = unknown> {
  /** Those that the project did not have. */
  readonly assets: readonly ProjectAsset[];
  readonly floors: readonly number[];
  readonly leftOut: readonly string[];
  /** Guesses that the user should know of. */
  readonly notes?: readonly string[];
  /** Takes each of the plan's parts in turn. */
  addPart?(part: Part): void;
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
  recognises(ends: Uint8Array, terrains: readonly TerrainRow[]): boolean;
  /** Throws for a file that is over a limit, before the memory to hold it is taken. */
  checkSize?(file: UnreadImport): void;
  read(
    file: ImportFile,
    host: ImportHost,
    choices: Chosen,
  ): Promise<{ content: Content; parts?: Part[] }>;
  /** Makes one plan of all its files, where they are to be judged together. */
  join?(contents: Content[]): Content;
  /** The images to copy into the project. */
  images(content: Content, choices: Chosen): Iterable<string>;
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
