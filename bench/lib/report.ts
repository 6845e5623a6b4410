export interface Row {
  readonly work: string;
  readonly ours: string;
  /** The peer, or whatever else the target compares with. */
  readonly beside?: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export type Suite = () => AsyncIterable<Row> | Iterable<Row>;

export function printHeader(): void {
  console.log('| Work | Undercroft | Beside it | Target | Met |\n|---|---|---|---|---|');
}

export function printRow({ work, ours, beside = '', target }: Row): void {
  const verdict = target ? (target.met ? 'yes' : '**no**') : '';
  console.log(`| ${work} | ${ours} | ${beside} | ${target?.text ?? ''} | ${verdict} |`);
}

export function figure(value: number): string {
  return String(Number(value.toPrecision(value >= 100 ? 3 : 2)));
}

export function duration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  return ms >= 0.1 ? `${figure(ms)} ms` : `${figure(ms * 1000)} µs`;
}

/** A target that one figure is at most so many times another. */
export function atMost(limit: number, ours: number, other: number): Required<Row>['target'] {
  return { text: `${figure(ours / other)}×, of at most ${limit}×`, met: ours <= limit * other };
}
