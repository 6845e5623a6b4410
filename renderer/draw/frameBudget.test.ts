import { afterEach, expect, test, vi } from 'vitest';
import { keepMapBusy, withinFrameBudget } from './frameBudget';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('a drag whose frames all begin late still has its budget in every second one, and more once it rests', () => {
  const budgetAt = (time: number, isDragged: boolean) => {
    vi.stubGlobal('document', { timeline: { currentTime: time } });
    vi.spyOn(performance, 'now').mockReturnValue(time + 12);
    if (isDragged) keepMapBusy();
    return withinFrameBudget(Infinity, (deadline) => deadline - performance.now());
  };
  expect([0, 20, 40, 60].map((time) => budgetAt(time, true))).toEqual([0, 2, 0, 2]);
  expect([400, 420].map((time) => budgetAt(time, false))).toEqual([4, 4]);
});
