import { fold } from '@shared/words';
import type { AnyCommand, Commands } from '../editor/commands';
import type { Findable } from '../features/feature';

/** `small_key` is found as "small key", and `Export…` is the whole of "export". */
function plain(text: string): string {
  return fold(text).replace(/[_…]/g, ' ').trim();
}

/**
 * Gives a function that finds those which have every typed word. A whole name comes first, then one
 * that begins so, one that has the words, and one that needs its detail for them. Of equals the
 * shorter comes first, since "crypt" is nearer to Crypt than to Crypt copy.
 */
export function searchIn(all: readonly Findable[]): (search: string) => Findable[] {
  const entries = all.map((item) => {
    const name = plain(item.name);
    return { item, name, text: `${name} ${plain(item.detail)}` };
  });
  return (search) => {
    const words = plain(search).split(/\s+/);
    const typed = words.join(' ');
    return entries
      .filter(({ text }) => words.every((word) => text.includes(word)))
      .map(({ item, name, text }) => {
        const isInName = words.every((word) => name.includes(word));
        const nearness = name === typed ? 0 : name.startsWith(typed) ? 1 : 2;
        // The plentiful keep their order, so that a set of pictures stays together.
        if (item.isPlentiful) return { item, rank: isInName ? 3 + nearness : 7, length: 0 };
        return { item, rank: isInName ? nearness : 6, length: (isInName ? name : text).length };
      })
      .sort((a, b) => a.rank - b.rank || a.length - b.length)
      .map(({ item }) => item);
  };
}

/** The commands that can run now. */
export function findableCommands(commands: Commands): Findable[] {
  const findable = ({ id, label, icon, menu }: AnyCommand): Findable => ({
    id,
    name: label,
    detail: [menu?.name, menu?.submenu].filter(Boolean).join(' › '),
    icon,
    choose: () => commands.run(id),
  });
  return commands
    .all()
    .filter((command) => commands.isEnabled(command))
    .map(findable);
}
