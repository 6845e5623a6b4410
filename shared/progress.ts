export interface Progress {
  readonly message: string;
  readonly done: number;
  readonly total: number;
}

/** How a long job tells where it is, and learns that it was cancelled. */
export interface JobControl {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}
