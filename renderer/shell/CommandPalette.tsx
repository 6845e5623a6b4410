import './commands.css';
import { Command as List } from 'cmdk';
import { useContext, useMemo, useState, type ReactNode } from 'react';
import { useCommands } from '../editor/commands';
import { EditorContext } from '../editor/store';
import type { Feature, Findable } from '../features/feature';
import { Dialog } from '../ui/Dialog';
import { useCloseDialog } from '../ui/dialogs';
import { formatShortcut } from '../ui/shortcuts';
import { findableCommands, searchIn } from './search';

const MOST_SHOWN = 40;
const PICTURE_SIZE = 24;

/** Lists the commands, and finds the project's things too once something is typed. */
export function CommandPalette({ features }: { readonly features: readonly Feature[] }): ReactNode {
  const editor = useContext(EditorContext);
  const close = useCloseDialog();
  const commands = useCommands();
  const [typed, setTyped] = useState('');
  const { runnable, search, keys } = useMemo(() => {
    const runnable = findableCommands(commands);
    const things = editor ? features.flatMap((feature) => feature.findables?.(editor) ?? []) : [];
    const byId = new Map([...runnable, ...things].map((each) => [each.id, each]));
    const keys = new Map(commands.all().map(({ id, shortcuts }) => [id, shortcuts?.[0]]));
    return { runnable, search: searchIn([...byId.values()]), keys };
  }, [commands, editor, features]);
  const found = useMemo(() => (typed.trim() ? search(typed) : undefined), [search, typed]);
  const more = (found?.length ?? 0) - MOST_SHOWN;

  function choose(chosen: Findable): void {
    close();
    chosen.choose();
  }

  return (
    <Dialog title="Find anything" width={560}>
      <List className="stack" label="Find anything" shouldFilter={false} loop>
        <List.Input
          className="input"
          placeholder="A command, kind, terrain, asset, map, floor, room or entity"
          value={typed}
          onValueChange={setTyped}
        />
        <List.List className="command-list">
          <List.Empty className="muted padded">
            Nothing has those words. An entity is found once it has a name, and a command while it
            can run.
          </List.Empty>
          {(found?.slice(0, MOST_SHOWN) ?? runnable).map((each) => {
            const { id, name, detail, icon: Icon } = each;
            const key = keys.get(id);
            return (
              <List.Item key={id} value={id} className="list-row" onSelect={() => choose(each)}>
                <span className="found-picture" aria-hidden>
                  {each.picture?.(PICTURE_SIZE) ?? (Icon && <Icon size={14} />)}
                </span>
                <span className="truncate">{name}</span>
                <span className="grow muted truncate">{detail}</span>
                {key && <kbd>{formatShortcut(key)}</kbd>}
              </List.Item>
            );
          })}
          {more > 0 && (
            <p className="muted padded">Type more to find the other {more.toLocaleString('en')}.</p>
          )}
        </List.List>
      </List>
    </Dialog>
  );
}
