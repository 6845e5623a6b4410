import { ChevronDown, Flag, Map as MapIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { CommandButton, CommandItem, CommandMenu } from '../../editor/CommandButton';
import { useEditor, useProject } from '../../editor/store';
import { Button } from '../../ui/Button';
import { Tooltip } from '../../ui/Tooltip';
import { visit } from './places';

function MapItems(): ReactNode {
  const editor = useEditor();
  const { map, maps } = editor.world;
  return maps.map(({ id, name }, index) => (
    <DropdownMenu.Item
      key={id}
      className="list-row"
      aria-current={id === map.id}
      ref={id === map.id ? (row) => void row?.scrollIntoView({ block: 'center' }) : undefined}
      onSelect={() => visit(editor, { type: 'map', id })}
    >
      <MapIcon size={14} />
      <span className="grow truncate">{name}</span>
      {index === 0 && maps.length > 1 && (
        <Flag size={13} className="muted" aria-label="The game starts here" />
      )}
    </DropdownMenu.Item>
  ));
}

/** The name of the map on show, which drops down the others. */
export function MapSwitcher(): ReactNode {
  const name = useProject((project) => project.map.name);
  const hasOthers = useProject((project) => project.maps.length > 1);
  return (
    <div className="map-switcher">
      <DropdownMenu.Root modal={false}>
        <Tooltip label="Change or add a map">
          <DropdownMenu.Trigger asChild>
            <Button aria-label={`Map on show: ${name}`}>
              <span className="truncate">{name}</span>
              <ChevronDown size={14} />
            </Button>
          </DropdownMenu.Trigger>
        </Tooltip>
        <DropdownMenu.Portal>
          <DropdownMenu.Content
            className="menu map-menu"
            align="start"
            sideOffset={4}
            // The next keys are for the map, not for this button.
            onCloseAutoFocus={(event) => event.preventDefault()}
          >
            <div className="map-menu-list">
              <MapItems />
            </div>
            <CommandItem id="maps.add" />
            <CommandItem id="help.commands" />
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
      {hasOthers && <CommandButton id="world.view" />}
      <CommandMenu label="Map actions" prefix="maps." />
    </div>
  );
}
