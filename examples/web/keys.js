const held = new Set();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));

/** Arrows walk, Space strikes and E uses. */
export const readKeys = () => ({
  x: held.has('ArrowRight') - held.has('ArrowLeft'),
  y: held.has('ArrowDown') - held.has('ArrowUp'),
  attack: held.has('Space'),
  use: held.has('KeyE'),
});
