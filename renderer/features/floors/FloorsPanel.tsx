import { gloomOf } from '@shared/light/sources';
import { floorLabel } from '@shared/world/floor';
import { findHeroStart } from '@shared/world/kinds';
import { PersonStanding } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { CommandButton, CommandMenu } from '../../editor/CommandButton';
import { useCommands } from '../../editor/commands';
import { useDamagedFloors } from '../../editor/files';
import { showFloor, usePainter } from '../../editor/map/state';
import { useEditor, useProject } from '../../editor/store';
import { Section } from '../../ui/Section';

/** Only on a floor that is dark. */
function LightButton(): ReactNode {
  const z = usePainter((state) => state.z);
  const isDark = useProject((project) => gloomOf(project, z) !== undefined);
  return isDark && <CommandButton id="view.light" />;
}

function keepInSight(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

/** One element, so that React skips it when the list changes. */
const ACTIONS = (
  <>
    <LightButton />
    <CommandButton id="view.stackView" />
    <CommandButton id="floors.add" />
    <CommandMenu label="Floor actions" prefix="floors." />
  </>
);

export function FloorsPanel(): ReactNode {
  const editor = useEditor();
  const commands = useCommands();
  const floors = useProject((project) => project.floors);
  const world = useProject((project) => project);
  const entities = useProject((project) => project.entities);
  const heroFloor = useMemo(() => entities && findHeroStart(world)?.z, [world, entities]);
  const shown = usePainter((state) => state.z);
  const rows = floors.map((floor) => ({ z: floor.z, label: floorLabel(floor), exists: true }));
  for (const { floor, floorName } of useDamagedFloors())
    if (!rows.some(({ z }) => z === floor))
      rows.push({
        z: floor!,
        label: floorName ? `Damaged: ${floorName}` : 'Damaged',
        exists: false,
      });
  if (!rows.some(({ z }) => z === shown))
    rows.push({ z: shown, label: 'Paint to create it', exists: false });
  return (
    <Section title="Floors" actions={ACTIONS} className="list-section" foldable>
      <ul className="scroll">
        {rows
          .sort((a, b) => b.z - a.z)
          .map(({ z, label, exists }) => (
            <li key={z} ref={z === shown ? keepInSight : undefined}>
              <button
                type="button"
                className="list-row"
                data-floor={z}
                aria-current={z === shown}
                onClick={() => showFloor(editor, z)}
                onDoubleClick={() => commands.run('floors.edit')}
              >
                <span className="floor-number numeric">{z}</span>
                <span className={exists ? 'grow truncate' : 'grow truncate muted'}>{label}</span>
                {z === heroFloor && (
                  <PersonStanding size={14} className="muted" aria-label="The hero starts here" />
                )}
              </button>
            </li>
          ))}
      </ul>
    </Section>
  );
}
