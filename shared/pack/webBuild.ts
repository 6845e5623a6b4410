// What the page of a web build knows of its files. Each is a script, because a page that is opened
// from a disk may not fetch its neighbours, and each leaves a `payload` on its own element.

export interface WebFile {
  /** It follows from the content, so a cache cannot mix two exports. */
  readonly name: string;
  readonly bytes: number;
}

/** The game starts once it has the `first` pieces, waits for a `later` one, and never for a `sound`. */
export type Urgency = 'first' | 'later' | 'sound';

/** Some of the pack. Its payload is its ranges end to end, in base64. */
export interface Piece extends WebFile {
  readonly urgency: Urgency;
  readonly ranges: readonly (readonly [offset: number, size: number])[];
}

export interface WebBuild {
  /** Finds this game's save among others on the site, once the page has moved. */
  readonly game: string;
  /** Changes with anything that could make an earlier save unplayable. */
  readonly rules: string;
  readonly player: WebFile;
  /** In the order in which to load them. */
  readonly pieces: readonly Piece[];
}

/** The piece that holds a byte of the pack, and the byte's place in it. */
export function findInPieces(
  pieces: readonly Piece[],
  offset: number,
): { piece: Piece; at: number } | undefined {
  for (const piece of pieces) {
    let before = 0;
    for (const [start, size] of piece.ranges) {
      if (offset >= start && offset < start + size) return { piece, at: before + offset - start };
      before += size;
    }
  }
  return undefined;
}
