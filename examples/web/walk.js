// A game's own rules, in small: walls stop the hero, and stairs and portals take him on.
const SPEED = 6;
const RADIUS = 0.3;

function isFree({ pack, z }, x, y) {
  return [-RADIUS, RADIUS].every((dx) =>
    [-RADIUS, RADIUS].every((dy) => {
      const cell = pack.cell(x + dx, y + dy, z);
      return cell && !pack.terrain(cell.terrain).blocksWalking;
    }),
  );
}

/** Shows the floor of the hero start, and puts a character there. */
export async function addHero(view) {
  const start = await view.pack.start();
  view.show(start);
  return view.addCharacter('hero', start);
}

/** `x` and `y` are the way that the player steers. */
export async function walk(view, hero, x, y, seconds) {
  const step = (SPEED * Math.min(seconds, 0.05)) / (Math.hypot(x, y) || 1);
  const dx = isFree(view, hero.x + x * step, hero.y) ? x * step : 0;
  const dy = isFree(view, hero.x + dx, hero.y + y * step) ? y * step : 0;
  const cell = () => `${Math.floor(hero.x)} ${Math.floor(hero.y)}`;
  const before = cell();
  hero.move(dx, dy);
  const to = cell() !== before && (await view.pack.destination(hero.x, hero.y, view.z));
  if (!to) return;
  view.show(to);
  Object.assign(hero, { x: to.x + 0.5, y: to.y + 0.5 });
}
