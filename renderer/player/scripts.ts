/** A file of the build leaves what it holds on its own element. */
export type Carrier = HTMLOrSVGScriptElement & { payload?: unknown };

/** The server has no such file, as when this page is from before the game was uploaded again. */
export class Gone extends Error {}

const GONE_STATUSES = [403, 404, 410];

function payloadOf(script: Carrier): unknown {
  script.remove();
  if (script.payload === undefined) throw new Gone();
  return script.payload;
}

function byElement(url: string): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src: url });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { onload, onerror }));
  }).then(() => payloadOf(script));
}

async function byFetch(
  url: string,
  onBytes: (count: number) => void,
  signal: AbortSignal,
): Promise<unknown> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw GONE_STATUSES.includes(response.status) ? new Gone() : new Error();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const text = await new Response(response.body!.pipeThrough(counter)).text();
  const script = Object.assign(document.createElement('script'), { text });
  return payloadOf(document.head.appendChild(script));
}

/** Only a fetch tells how far it is, but a page on a disk or in a sandbox may not make one. */
export const runScript: typeof byFetch = origin.startsWith('http') ? byFetch : byElement;
