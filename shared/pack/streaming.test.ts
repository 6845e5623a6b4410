import { readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Art, FROZEN_PACK, packOf, speckled } from '../../testing/pack';
import { projectOf } from '../../testing/world';
import { PLACEHOLDER } from '../draw/placeholder';
import { Simulation } from '../sim/simulation';
import type { WorldSource } from '../world/source';
import { bufferSource, type ByteSource } from './byteSource';
import { openPack } from './pack';

const frozen = readFileSync(FROZEN_PACK);
const CELL = { x: 0, y: 0, width: 1, height: 1 };

function flaky(bytes: Uint8Array): ByteSource & { down: boolean; reads: number[] } {
  const { read, ...source } = bufferSource(bytes, 'flaky.pack');
  return {
    ...source,
    down: false,
    reads: [],
    async read(offset, length) {
      this.reads.push(offset);
      await new Promise(setImmediate);
      if (this.down) throw new Error('the cable is out');
      return read(offset, length);
    },
  };
}

test('opening reads the header and the index alone', async () => {
  const source = flaky(frozen);
  const pack = await openPack(source);
  expect(source.reads).toEqual([0, 32]);
  expect(pack.stats).toEqual({
    bytes: frozen.length,
    bytesRead: 32 + frozen.readUInt32LE(16),
    memoryUsed: 0,
  });
});

test('a handle gives the placeholder, then its pixels, and reads its page once', async () => {
  const source = flaky(frozen);
  const head = (await openPack(source)).asset('HEAD_RIGHT')!;
  expect([head.ready, head.sprite(), head.sprite()]).toEqual([false, PLACEHOLDER, PLACEHOLDER]);
  await vi.waitFor(() => expect(head.ready).toBe(true));
  expect(head.sprite()).not.toBe(PLACEHOLDER);
  expect(source.reads).toHaveLength(3);
});

test('the hero overtakes a prefetch', async () => {
  const pack = await openPack(flaky(frozen));
  const others = pack.prefetch(pack.world.settings.types.toReversed());
  await pack.prefetchHero();
  expect(pack.asset('head_right')!.ready).toBe(true);
  expect(pack.asset('crypt_wall_n_s')!.ready).toBe(false);
  await others;
  expect(pack.asset('crypt_wall_n_s')!.ready).toBe(true);
});

describe('a block that fails', () => {
  test('throws where it would be waited for, and loads when tried again', async () => {
    const source = flaky(frozen);
    const pack = await openPack(source);
    const head = pack.asset('head_right')!;
    source.down = true;
    await expect(pack.world.load(0)).rejects.toThrow('flaky.pack: the cable is out');
    await expect(head.load()).rejects.toThrow('the cable is out');
    await expect(Simulation.create(pack.world)).rejects.toThrow('the cable is out');
    await vi.waitFor(() => expect(() => pack.world.ready(0, CELL)).toThrow('the cable is out'));
    expect(() => head.sprite()).toThrow('the cable is out');
    source.down = false;
    await Promise.all([head.load(), Simulation.create(pack.world)]);
    expect([head.ready, head.error, pack.world.ready(0, CELL)]).toEqual([true, undefined, true]);
  });

  test('goes to onError, once, and stays a placeholder', async () => {
    const source = flaky(frozen);
    const onError = vi.fn();
    const head = (await openPack(source, { onError })).asset('head_right')!;
    source.down = true;
    await head.prefetch();
    expect(head.sprite()).toBe(PLACEHOLDER);
    expect(onError.mock.calls).toEqual([[head.error]]);
  });
});

describe('the memory budget', () => {
  test('evicts what was used least recently', async () => {
    const art = new Art();
    ['a', 'b', 'c'].forEach((name, seed) => art.add(name, name, [speckled(30, 30, seed)]));
    const memoryBudget = 2 * 32 * 32 * 4;
    const pack = await openPack(await packOf(await art.save()), { memoryBudget });
    const [a, b, c] = ['a', 'b', 'c'].map((name) => pack.asset(name)!);
    for (const handle of [a, b, a, c]) await handle.load();
    expect([a.ready, b.ready, c.ready, pack.stats.memoryUsed]).toEqual([
      true,
      false,
      true,
      memoryBudget,
    ]);
    await b.load();
    expect([a.ready, b.ready, c.ready]).toEqual([false, true, true]);
  });

  test('of nothing still plays across regions and floors, exactly as the project does', async () => {
    const hall = '.'.repeat(200);
    const project = projectOf([[`@${hall}<`], [`${' '.repeat(201)}>${hall}`]]);
    const pack = await openPack(flaky(await packOf(await new Art().save(project))), {
      memoryBudget: 0,
    });
    const trace = async (world: WorldSource) => {
      const game = await Simulation.create(world);
      const places = [];
      while (game.tick < 4000) {
        if (game.step({ x: 1 })) places.push([game.hero.x, game.hero.z]);
        else await new Promise(setImmediate);
      }
      return places;
    };
    const streamed = await trace(pack.world);
    expect(streamed).toEqual(await trace(project));
    expect(streamed.at(-1)![0]).toBeGreaterThan(390);
    expect(pack.world.grid(0, 'terrain').size).toBe(0);
  });
});

describe('over HTTP', () => {
  let server: Server;
  afterEach(() => {
    vi.useRealTimers();
    server.closeAllConnections();
    server.close();
  });

  async function serve(listener: RequestListener): Promise<string> {
    server = createServer(listener);
    await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready));
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/game.pack`;
  }

  function ranges(bytes: Buffer, sent: number[] = []): RequestListener {
    return ({ headers }, response) => {
      const [first, last] = headers.range!.slice(6).split('-').map(Number);
      const part = bytes.subarray(first, last + 1);
      sent.push(part.length);
      response.writeHead(206, {
        'Content-Range': `bytes ${first}-${first + part.length - 1}/${bytes.length}`,
      });
      response.end(part);
    };
  }

  test('it asks for ranges', async () => {
    const sent: number[] = [];
    const pack = await openPack(await serve(ranges(frozen, sent)));
    await pack.asset('head_right')!.load();
    expect(sent).toHaveLength(3);
    expect(sent[0] + sent[1] + sent[2]).toBe(pack.stats.bytesRead);
  });

  test('a server that ignores ranges is asked once', async () => {
    const listener = vi.fn<RequestListener>((_, response) => void response.end(frozen));
    const pack = await openPack(new URL(await serve(listener)));
    await Promise.all([pack.prefetchHero(), pack.world.load(0)]);
    expect(listener).toHaveBeenCalledOnce();
  });

  test.each<[string, RequestListener, RegExp]>([
    [
      'a missing file',
      (_, response) => void response.writeHead(404).end(),
      /game\.pack: .* status 404/,
    ],
    ['a cut file', ranges(frozen.subarray(0, -10)), /cut short/],
    [
      'a page in its place',
      (_, response) => void response.end('<!doctype html>'),
      /not an Undercroft pack/,
    ],
    ['a dropped connection', (request) => void request.destroy(), /could not be downloaded/],
    [
      'too long an answer',
      (_, response) => void response.writeHead(206).end(frozen),
      /sent more than/,
    ],
  ])('%s is an error', async (_, listener, message) => {
    await expect(openPack(await serve(listener))).rejects.toThrow(message);
  });

  test('a server that never answers is an error', async () => {
    const url = await serve(() => void vi.advanceTimersByTime(30_000));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await expect(openPack(url)).rejects.toThrow(/stopped answering/);
  });
});
