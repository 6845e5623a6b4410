import { Command as List } from 'cmdk';
import { Layers, Map as MapIcon, MapPin, SquareDashed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useEditor } from '../../editor/store';
import { Dialog } from '../../ui/Dialog';
import { useCloseDialog } from '../../ui/dialogs';
import { destinationsOf, searchDestinations, visit, type Destination } from './places';

const ICONS = { map: MapIcon, floor: Layers, room: SquareDashed, entity: MapPin };
const MOST_SHOWN = 50;

export function GoToDialog(): ReactNode {
  const editor = useEditor();
  const close = useCloseDialog();
  const [all] = useState(() => destinationsOf(editor.world));
  const [search, setSearch] = useState('');
  const found = searchDestinations(all, search);

  function choose(destination: Destination): void {
    close();
    visit(editor, destination);
  }

  return (
    <Dialog title="Go to" width={520}>
      <List className="stack" label="Find a place" shouldFilter={false} loop>
        <List.Input
          className="input"
          placeholder="Type the name of a map, floor, room or entity"
          value={search}
          onValueChange={setSearch}
        />
        <List.List className="command-list">
          <List.Empty className="muted padded">
            Nothing has those words. An entity shows here once it has a name.
          </List.Empty>
          {found.slice(0, MOST_SHOWN).map((destination) => {
            const { type, id, name, detail } = destination;
            const Icon = ICONS[type];
            return (
              <List.Item
                key={`${type} ${id}`}
                value={`${type} ${id}`}
                className="list-row"
                onSelect={() => choose(destination)}
              >
                <Icon size={14} />
                <span className="truncate">{name}</span>
                <span className="grow muted truncate">{detail}</span>
              </List.Item>
            );
          })}
          {found.length > MOST_SHOWN && (
            <p className="muted padded">Type more to find the other {found.length - MOST_SHOWN}.</p>
          )}
        </List.List>
      </List>
    </Dialog>
  );
}
