import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { scratchPath } from '../lib/folders';
import { costText, undercroft, type Run } from '../lib/processes';
import { atMost, type Row } from '../lib/report';

const MEGABYTE = 2 ** 20;

export function* refusingSuite(): Iterable<Row> {
  const dir = scratchPath('project');
  undercroft(['new', dir]);
  const refusal = (block: Uint8Array, blocks: number): Run => {
    const file = scratchPath('huge.txt');
    writeFileSync(file, '');
    for (let count = 0; count < blocks; count++) appendFileSync(file, block);
    const run = undercroft(['import', dir, file], undefined, 1);
    rmSync(file);
    if (!run.stderr.includes('huge.txt')) throw new Error(`It was not refused: ${run.stderr}`);
    return run;
  };
  const nonsense = Buffer.alloc(MEGABYTE, 'no format at all');
  const rows = Buffer.from(`${'#'.repeat(4095)}\n`.repeat(MEGABYTE / 4096));

  const small = refusal(nonsense, 1);
  for (const [name, block, megabytes] of [
    ['nonsense', nonsense, 300],
    ['text map, over the limit of bytes', rows, 300],
    ['text map, over the limit of cells', rows, 140],
  ] as const) {
    const ours = refusal(block, megabytes);
    yield {
      work: `\`import\` refuses ${megabytes} MB of ${name}`,
      ours: costText(ours),
      beside: `1 MB of nonsense ${costText(small)}`,
      target: atMost(1.25, ours.megabytes, small.megabytes),
    };
  }
}
