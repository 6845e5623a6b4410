import { Chain, Circle, World } from 'planck';
import { transact } from '@shared/document/transaction';
import type { Point } from '@shared/math/geometry';
import { Simulation } from '@shared/sim/simulation';
import { TERRAIN } from '@shared/world/floor';
import { HERO_START } from '@shared/world/kinds';
import { atMost, duration, type Row } from '../lib/report';
import { medianTimes } from '../lib/statistics';
import { blankWorld, mazeAt, paintPlane, paintRoom, place, square } from '../workloads/worlds';

const BODIES = 1000;
const ROOM = 44;
const MIDDLE = { x: 22.5, y: 22.5 };
const STEPS = 300;
/** A monster's own radius, drag and steering force. */
const [RADIUS, DRAG, FORCE] = [0.3, 8, 8];

const STARTS: readonly Point[] = Array.from({ length: BODIES }, (_, index) => ({
  x: 1 + (index % 32) * 1.35,
  y: 1 + Math.floor(index / 32) * 1.35,
}));

/** A room of monsters that all chase the hero, beside `side`² other cells. */
function crowdedRoom(side: number): Promise<Simulation> {
  const world = blankWorld();
  transact(world, (tx) => {
    paintPlane(tx, TERRAIN, { ...square(side), x: 64 }, mazeAt);
    paintRoom(tx, square(ROOM));
    place(tx, HERO_START, MIDDLE);
    for (const at of STARTS)
      place(tx, 'monster', at, { sight: 32, speed: FORCE / DRAG, damage: 0 });
  });
  return Simulation.create(world);
}

/** The same crowd on planck alone. Returns its step. */
function bareCrowd(): () => void {
  const world = new World();
  const corners = [
    { x: 0, y: 0 },
    { x: 0, y: ROOM },
    { x: ROOM, y: ROOM },
    { x: ROOM, y: 0 },
  ];
  world.createBody().createFixture(new Chain(corners, true));
  const bodies = STARTS.map((position) => {
    const body = world.createDynamicBody({ position, linearDamping: DRAG, fixedRotation: true });
    body.createFixture(new Circle(RADIUS), { friction: 0, density: 1 / (Math.PI * RADIUS ** 2) });
    return body;
  });
  return () => {
    for (const body of bodies) {
      const { x, y } = body.getPosition();
      const scale = FORCE / Math.hypot(MIDDLE.x - x, MIDDLE.y - y);
      body.applyForceToCenter({ x: (MIDDLE.x - x) * scale, y: (MIDDLE.y - y) * scale }, true);
    }
    world.step(1 / 60);
  };
}

export async function* simulationSuite(): AsyncIterable<Row> {
  const [small, large] = [await crowdedRoom(64), await crowdedRoom(4096)];
  const times = medianTimes(STEPS, {
    small: () => small.step(),
    large: () => large.step(),
    bare: bareCrowd(),
  });
  for (const [side, simulation, ms] of [
    [64, small, times.small],
    [4096, large, times.large],
  ] as const) {
    yield {
      work: `A step with ${simulation.actors.length} active bodies, ${side}² world`,
      ours: duration(ms),
      beside: `Bare planck ${duration(times.bare)}`,
      target: atMost(1.5, ms, times.bare),
    };
  }
}
