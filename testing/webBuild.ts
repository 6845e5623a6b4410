import type { WebBuild } from '@shared/pack/webBuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What the page in a folder says of its files. */
export function buildIn(site: string): WebBuild {
  const page = readFileSync(join(site, 'index.html'), 'utf8');
  return JSON.parse(/<script id="build"[^>]*>(.*?)<\/script>/.exec(page)![1]);
}

/** The pack of a web build, put together from its pieces. */
export function packIn(site: string): Buffer {
  const parts = buildIn(site).pieces.flatMap(({ name, ranges }) => {
    const bytes = Buffer.from(readFileSync(join(site, name), 'utf8').split('"')[1], 'base64');
    let at = 0;
    return ranges.map(([offset, size]) => ({ offset, data: bytes.subarray(at, (at += size)) }));
  });
  return Buffer.concat(parts.sort((a, b) => a.offset - b.offset).map(({ data }) => data));
}
