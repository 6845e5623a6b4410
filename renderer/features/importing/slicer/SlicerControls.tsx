import type { SheetGrid } from '@shared/assets/asset';
import { describeGrid } from '@shared/importers/art/grid';
import { LIMITS } from '@shared/limits';
import { Pipette, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/Button';
import { Chips, Field, Segmented, Select } from '../../../ui/controls';
import { NumberField } from '../../../ui/NumberField';
import type { ChangeSettings, SlicerSettings } from './settings';
import { StateSelect } from './TagSelects';
import type { Slicing } from './useSlicing';

const WIDEST_GAP = 64;

const MODES = [
  { value: 'grid', label: 'Grid' },
  { value: 'islands', label: 'Islands' },
  { value: 'whole', label: 'Whole' },
] as const;

const GROUPINGS = [
  { value: 'cells', label: 'None' },
  { value: 'columns', label: 'Each column' },
  { value: 'rows', label: 'Each row' },
] as const;

interface ControlsProps {
  readonly settings: SlicerSettings;
  readonly slicing: Slicing;
  readonly onChange: ChangeSettings;
}

function GridFields({ slicing: { grid, grids }, onChange }: ControlsProps): ReactNode {
  const setGrid = (changes: Partial<SheetGrid>): void =>
    onChange({ grid: { ...grid, ...changes }, chosen: undefined });
  const field = (label: string, key: keyof SheetGrid, min: number): ReactNode => (
    <NumberField
      integer
      label={label}
      value={grid[key]}
      min={min}
      max={LIMITS.imageSide}
      onCommit={(value) => setGrid({ [key]: value })}
    />
  );
  return (
    <>
      {grids.length > 1 && (
        <Chips
          label="Likely grids"
          value={describeGrid(grid)}
          options={grids.map(describeGrid)}
          onChange={(label) => setGrid(grids.find((each) => describeGrid(each) === label)!)}
        />
      )}
      <Field label="Cell">
        {field('Cell width', 'width', 1)}×{field('Cell height', 'height', 1)}
      </Field>
      <Field label="Margin">{field('Margin', 'margin', 0)}</Field>
      <Field label="Spacing">{field('Spacing', 'spacing', 0)}</Field>
    </>
  );
}

function AnimationFields({ settings, slicing: { orders }, onChange }: ControlsProps): ReactNode {
  const { grouping, order, state } = settings;
  // Directions that are animated are most often a walk.
  const chooseOrder = (label: string): void =>
    onChange({
      order: label || undefined,
      state: state ?? (label && grouping !== 'cells' ? 'walk' : undefined),
    });
  return (
    <>
      <h3 className="heading">Animations</h3>
      <Segmented
        label="Animations"
        value={grouping}
        options={GROUPINGS}
        onChange={(chosen) => onChange({ grouping: chosen })}
      />
      <Field label="Facings">
        <Select
          label="Facings"
          value={orders.some(({ label }) => label === order) ? order : ''}
          options={[{ value: '', label: 'none' }, ...orders.map(({ label }) => label)]}
          disabled={orders.length === 0}
          onChange={chooseOrder}
        />
      </Field>
      <Field label="State">
        <StateSelect
          label="State"
          value={state}
          onChange={(chosen) => onChange({ state: chosen })}
        />
      </Field>
    </>
  );
}

interface SlicerControlsProps extends ControlsProps {
  readonly picking: boolean;
  readonly onPicking: (picking: boolean) => void;
}

export function SlicerControls({ picking, onPicking, ...props }: SlicerControlsProps): ReactNode {
  const { mode, gap, colorKey } = props.settings;
  const recut: ChangeSettings = (changes) => props.onChange({ ...changes, chosen: undefined });
  return (
    <div className="stack slicer-controls">
      <Segmented
        label="Cut by"
        value={mode}
        options={MODES}
        onChange={(chosen) => recut({ mode: chosen })}
      />
      {mode === 'grid' && <GridFields {...props} />}
      {mode === 'islands' && (
        <Field label="Join gaps of">
          <NumberField
            integer
            label="Join gaps of"
            value={gap}
            min={0}
            max={WIDEST_GAP}
            onCommit={(pixels) => recut({ gap: pixels })}
          />
        </Field>
      )}
      <Field label="Colour key">
        <Button
          className="grow"
          icon={Pipette}
          aria-label="Pick the colour key"
          pressed={picking}
          onClick={() => onPicking(!picking)}
        >
          {colorKey && <span className="slicer-swatch" style={{ background: colorKey }} />}
          {colorKey ?? 'Pick'}
        </Button>
        {colorKey && (
          <IconButton
            icon={X}
            label="Remove the colour key"
            onClick={() => recut({ colorKey: undefined })}
          />
        )}
      </Field>
      {mode !== 'whole' && <AnimationFields {...props} />}
    </div>
  );
}
