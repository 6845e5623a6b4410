import { randomInt, type Random } from '../math/random';

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[randomInt(random, 0, items.length - 1)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    const other = randomInt(random, 0, i);
    [order[i], order[other]] = [order[other]!, order[i]!];
  }
  return order;
}
