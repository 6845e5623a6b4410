import { expect, it } from 'vitest';
import { WorldLayout } from './worldLayout';

it('drops a dragged map on the card under the pointer, at any width', () => {
  for (const width of [100, 500, 1333]) {
    const layout = new WorldLayout(width, 20);
    for (let index = 0; index < 20; index++) expect(layout.indexAt(layout.card(index))).toBe(index);
    expect([-1e5, 1e5].map((far) => layout.indexAt({ x: far, y: far }))).toEqual([0, 19]);
  }
});
