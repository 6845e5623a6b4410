import { RadioTower, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../editor/commands';
import { Tooltip } from '../../ui/Tooltip';
import { keptStore } from './keepExported';

export function KeptStatus(): ReactNode {
  const commands = useCommands();
  const { choices, behind, failure, warning } = keptStore.use();
  if (!choices) return null;
  const trouble = failure ?? warning;
  const tone = failure ? 'tone-error' : warning ? 'tone-warning' : '';
  return (
    <Tooltip label={trouble ?? `Each edit is exported as ${choices.format}, saved or not`}>
      <button
        className={`save-status ${tone}`}
        aria-busy={behind}
        onClick={() => commands.run('export.dialog')}
      >
        {trouble ? <TriangleAlert size={13} /> : <RadioTower size={13} />}
        {failure ? 'Not exported' : 'Kept exported'}
      </button>
    </Tooltip>
  );
}
