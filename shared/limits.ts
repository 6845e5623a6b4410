/** Checked before memory is taken. Each is well above real use. */
export const LIMITS = {
  imageSide: 16_384,
  /** Over all the frames of one file. */
  imagePixels: 2 ** 27,
  /** Of an entity's picture, once it is stretched. */
  pictureSide: 4096,
  /** Cells on one layer of one floor. */
  cells: 2 ** 27,
  /** The largest |x| or |y| of a cell. */
  coordinate: 2 ** 28,
  /** The largest |z|. */
  floor: 10_000,
  /** Cells that one gesture may change. */
  gestureCells: 2 ** 24,
  nesting: 64,
  inflatedBytes: 2 ** 30,
  fileBytes: 2 ** 30,
  soundBytes: 2 ** 27,
  /** Over all its channels, once it is decoded: about 23 minutes of stereo. */
  soundSamples: 2 ** 27,
  tileSize: 1024,
  /** Decoded art that is not on screen is dropped beyond this. */
  spareArtBytes: 24 * 2 ** 20,
  /** Undo steps are dropped, oldest first, beyond this. */
  historyBytes: 256 * 2 ** 20,
} as const;
