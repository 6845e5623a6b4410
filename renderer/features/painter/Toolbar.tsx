import type { ReactNode } from 'react';
import { CommandButton } from '../../editor/CommandButton';
import { toolHost } from '../../editor/map/toolHost';
import { useEditor, useWatched } from '../../editor/store';

export function Toolbar(): ReactNode {
  const host = toolHost(useEditor());
  const tool = useWatched(() => host.tool);
  return (
    <section className="toolbar" aria-label="Tools">
      <div className="tool-grid" role="group" aria-label="Tool">
        {host.tools.map(
          ({ id, place }) => place !== undefined && <CommandButton key={id} id={`tool.${id}`} />,
        )}
        <CommandButton id="view.grid" />
        <CommandButton id="view.zoomToFit" />
      </div>
      <div className="segmented" role="group" aria-label="Terrain brush">
        <CommandButton id="brush.floor" text="Floor" variant="ghost" />
        <CommandButton id="brush.wall" text="Wall" variant="ghost" />
      </div>
      <div className="tool-options" role="group" aria-label={`${tool.label} options`}>
        {tool.options.map(({ Control }, index) => (
          <Control key={index} />
        ))}
      </div>
    </section>
  );
}
