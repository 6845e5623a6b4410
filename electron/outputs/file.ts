export interface OutputFile {
  readonly path: string;
  /** A list is written end to end. */
  readonly data: Uint8Array | string | readonly Uint8Array[];
}

export function partsOf({ data }: OutputFile): readonly Uint8Array[] {
  if (typeof data === 'string') return [Buffer.from(data)];
  return data instanceof Uint8Array ? [data] : data;
}

export function byteLengthOf(file: OutputFile): number {
  return partsOf(file).reduce((sum, part) => sum + part.length, 0);
}
