import { Fragment, type ReactNode } from 'react';
import { kindOf } from '@shared/world/kinds';
import { CommandButton } from '../commands/CommandButton';
import { useProject } from '../document/hooks';
import { Button } from '../ui/Button';
import { Checkbox, Field, Segmented } from '../ui/controls';
import { Slider } from '../ui/Slider';
import { drawField, MAX_BRUSH_SIZE, setOptions, usePainter, type ToolOptions } from './state';
import { wholeStamp } from './tools/brush';
import type { Control, Tool } from './tools/tool';

type NameOf<T> = {
  [K in keyof ToolOptions]: ToolOptions[K] extends T ? K : never;
}[keyof ToolOptions];

function Switch({
  name,
  label,
}: {
  readonly name: NameOf<boolean>;
  readonly label: string;
}): ReactNode {
  const checked = usePainter((state) => state.options[name]);
  return <Checkbox label={label} checked={checked} onChange={(on) => setOptions({ [name]: on })} />;
}

interface AmountProps {
  readonly name: NameOf<number>;
  readonly label: string;
  readonly max: number;
  /** Shows a share as a percentage. */
  readonly percent?: boolean;
}

function Amount({ name, label, max, percent }: AmountProps): ReactNode {
  const scale = percent ? 100 : 1;
  const value = Math.round(usePainter((state) => state.options[name]) * scale);
  return (
    <Field label={label}>
      <Slider
        label={label}
        value={value}
        min={1}
        max={max}
        onChange={(next) => setOptions({ [name]: next / scale })}
      />
      <output className="numeric">{percent ? `${value}%` : value}</output>
    </Field>
  );
}

function OutlineControls(): ReactNode {
  const outline = usePainter((state) => state.options.outline);
  return (
    <>
      <Switch name="outline" label="Outline only" />
      {outline && CONTROLS.size}
    </>
  );
}

/** A stamp that goes down whole has a size of its own. */
function BrushSize(): ReactNode {
  const stamp = usePainter(wholeStamp);
  if (!stamp) return CONTROLS.size;
  return (
    <Field label="Size">
      <span className="numeric">{`${stamp.width}×${stamp.height}`}</span>
    </Field>
  );
}

function StairsChoice(): ReactNode {
  const value = usePainter((state) => state.options.stairs);
  const options = [
    { value: 'up', label: 'Stairs up' },
    { value: 'down', label: 'Stairs down' },
  ] as const;
  return (
    <Segmented
      label="Stair direction"
      value={value}
      options={options}
      onChange={(stairs) => setOptions({ stairs })}
    />
  );
}

function TurnButtons({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <div className="tool-grid">
      <CommandButton id="edit.flipX" />
      <CommandButton id="edit.flipY" />
      <CommandButton id="edit.anticlockwise" />
      <CommandButton id="edit.clockwise" />
      <CommandButton id="stamp.save" />
      {children}
    </div>
  );
}

function StampControls(): ReactNode {
  const isStamp = usePainter((state) => state.brush.kind === 'stamp');
  return (
    isStamp && (
      <TurnButtons>
        <CommandButton id="brush.random" />
      </TurnButtons>
    )
  );
}

/** A button for each field of the selected entity that can be set on the map. */
function FieldButtons(): ReactNode {
  const id = usePainter(({ selectedEntities: ids }) => (ids.length === 1 ? ids[0]! : ''));
  const drawing = usePainter((state) => state.field?.name);
  const kind = useProject(({ settings, entities }) =>
    kindOf(settings, entities.get(id)?.kind ?? ''),
  );
  const verbs: Record<string, string | undefined> = {
    point: 'Place',
    path: 'Draw',
    reference: 'Link',
  };
  return kind?.fields.map(
    ({ name, type }) =>
      verbs[type] && (
        <Button key={name} pressed={name === drawing} onClick={() => drawField(id, name)}>
          <span className="truncate">{`${verbs[type]} ${name}`}</span>
        </Button>
      ),
  );
}

const CONTROLS: Record<Control, ReactNode> = {
  size: <Amount name="size" label="Size" max={MAX_BRUSH_SIZE} />,
  brushSize: <BrushSize />,
  corridorWidth: <Amount name="corridorWidth" label="Width" max={9} />,
  density: <Amount name="density" label="Density" max={100} percent />,
  outline: <OutlineControls />,
  mergeRooms: <Switch name="mergeRooms" label="Merge with other rooms" />,
  eraseAll: <Switch name="eraseAll" label="All layers and entities" />,
  wandTakesWalls: <Switch name="wandTakesWalls" label="Take the walls too" />,
  snap: <Switch name="snap" label="Snap to cells" />,
  stairs: <StairsChoice />,
  stamp: <StampControls />,
  selection: (
    <TurnButtons>
      <CommandButton id="edit.delete" />
    </TurnButtons>
  ),
  fields: <FieldButtons />,
};

export function ToolOptionsForm({ tool }: { readonly tool: Tool }): ReactNode {
  return tool.controls.map((control) => <Fragment key={control}>{CONTROLS[control]}</Fragment>);
}
