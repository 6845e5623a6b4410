import { Variable } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import type { Command } from '../../editor/commands';
import { toolCommand } from '../../editor/map/tool';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';
import { RECIPE_TOOLS } from './recipeTools';
import { wireTool } from './wireTool';

const VariablesDialog = onDemand(async () => (await import('./VariablesDialog')).VariablesDialog);

const MENU = { name: 'Map', section: 61, submenu: 'Logic' } as const;

export const logicCommands: readonly Command[] = [
  ...[wireTool, ...RECIPE_TOOLS].map((tool) => ({ ...toolCommand(tool), menu: MENU })),
  {
    id: 'entities.variables',
    label: 'Variables…',
    icon: Variable,
    scope: 'map',
    menu: MENU,
    run: () => showDialog(<VariablesDialog />),
  },
];

export function LogicBar(): ReactNode {
  return (
    <div className="logic-bar row" role="group" aria-label="Logic">
      {logicCommands.map(({ id }, index) => (
        <CommandButton key={id} id={id} text={index === 0} variant="ghost" />
      ))}
    </div>
  );
}
