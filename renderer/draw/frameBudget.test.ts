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
  // Tests share the module, so this one starts from a calm frame, and leaves no busy time ahead.
  expect(budgetAt(1000, false)).toBe(4);
  expect([-500, -480, -460, -440].map((time) => budgetAt(time, true))).toEqual([0, 1.5, 0, 1.5]);
  expect(budgetAt(-100, false)).toBe(4);
});
