import type { ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { usePainter } from './state';
import { ToolOptionsForm } from './ToolOptionsForm';
import { toolById, TOOLS } from './tools';

export function Toolbar(): ReactNode {
  const tool = toolById(usePainter((state) => state.toolId));
  return (
    <section className="toolbar" aria-label="Tools">
      <div className="tool-grid" role="group" aria-label="Tool">
        {TOOLS.map(({ id }) => (
          <CommandButton key={id} id={`tool.${id}`} />
        ))}
        <CommandButton id="view.grid" />
        <CommandButton id="view.zoomToFit" />
      </div>
      <div className="segmented" role="group" aria-label="Terrain brush">
        <CommandButton id="brush.floor" text="Floor" variant="ghost" />
        <CommandButton id="brush.wall" text="Wall" variant="ghost" />
      </div>
      <div className="tool-options" role="group" aria-label={`${tool.label} options`}>
        <ToolOptionsForm tool={tool} />
      </div>
    </section>
  );
}
