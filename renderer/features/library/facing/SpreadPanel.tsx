import type { ProjectAsset } from '@shared/assets/asset';
import { own } from '@shared/collections';
import { directionOf } from '@shared/math/angle';
import { defaultCycles, presetsFor } from '@shared/tagging/characterSheets';
import { COMPASS } from '@shared/tagging/compass';
import { orderOf, ordersFor, type FacingOrder } from '@shared/tagging/orders';
import {
  cyclesOf,
  readingsOf,
  type Cycles,
  type Reading,
  type Spread,
} from '@shared/tagging/spread';
import { CircleCheck } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Checkbox, Select } from '../../../ui/controls';
import { NumberField } from '../../../ui/NumberField';
import { EmptyState } from '../../../ui/Section';
import { OrderPicker } from './OrderPicker';
import { applySpread, useReplaceableSpread } from './spreading';

const MOST_SHOWN = 8;

interface OrderCardProps {
  readonly order: FacingOrder;
  readonly groups: Reading['groups'];
  readonly applied: boolean;
  readonly onClick: () => void;
}

/** One order as a small wheel of the sprites themselves: the right one has them all look outward. */
function OrderCard({ order, groups, applied, onClick }: OrderCardProps): ReactNode {
  const every = Math.ceil(groups.length / MOST_SHOWN);
  const seats = order.facings
    .map((facing, index) => ({ ...directionOf(facing), asset: groups[index]![0], flip: 1 }))
    .filter((_, index) => index % every === 0);
  const sideways = seats.filter(({ x }) => order.mirrored && Math.abs(x) > 0.01);
  const all = [...seats, ...sideways.map((seat) => ({ ...seat, x: -seat.x, flip: -1 }))];
  return (
    <button type="button" className="studio-card" aria-pressed={applied} onClick={onClick}>
      <span className="order-wheel">
        {all.map(({ x, y, asset, flip }, index) => {
          // Diagonals go out to the corners, where they have room.
          const reach = 32 / Math.max(Math.abs(x), Math.abs(y));
          const translate = `${Math.round(x * reach)}px ${Math.round(y * reach)}px`;
          return (
            <span key={index} style={{ translate, scale: `${flip} 1` }}>
              <SpriteThumb asset={asset} size={32} />
            </span>
          );
        })}
      </span>
      {order.mirrored ? `${order.label}, and mirror` : order.label}
    </button>
  );
}

interface CycleFieldsProps {
  readonly cycles: Cycles | undefined;
  /** The sprites of the longest direction. */
  readonly most: number;
  readonly onChange: (cycles: Cycles | undefined) => void;
}

function CycleFields({ cycles, most, onChange }: CycleFieldsProps): ReactNode {
  const [standing, walking] = [cycles?.walk[0] ?? 0, cycles ? new Set(cycles.walk).size : most];
  return (
    <div className="row cycle-fields">
      <Checkbox
        label="Join into walks"
        checked={cycles !== undefined}
        onChange={(join) => onChange(join ? cyclesOf(0, most) : undefined)}
      />
      {cycles && (
        <>
          <span className="muted">of</span>
          <NumberField
            integer
            label="Frames in a walk"
            value={walking}
            min={1}
            max={most - standing}
            onCommit={(count) => onChange(cyclesOf(standing, count))}
          />
          <span className="muted">after</span>
          <NumberField
            integer
            label="Standing frames before the walk"
            value={standing}
            min={0}
            max={most - 1}
            onCommit={(count) => onChange(cyclesOf(count, Math.min(walking, most - count)))}
          />
          <span className="muted">standing</span>
        </>
      )}
    </div>
  );
}

export function SpreadPanel({
  selected,
}: {
  readonly selected: readonly ProjectAsset[];
}): ReactNode {
  const editor = useEditor();
  const last = useReplaceableSpread();
  const assets = last?.assets ?? selected;
  const readings = useMemo(() => readingsOf(assets), [assets]);
  const presets = useMemo(() => presetsFor(assets), [assets]);
  const [draft, setDraft] = useState<Omit<Spread, 'order'> & { readonly of: typeof assets }>();
  const [reopenedFor, reopen] = useState<readonly ProjectAsset[]>();
  const facings = new Set(assets.map(({ tags }) => own(tags, 'facing')));
  if (!last && reopenedFor !== selected && facings.size > 1 && !facings.has(undefined)) {
    const hint =
      'Drag one onto another on the wheel to swap them. Click the preview, and walk with the arrow keys.';
    return (
      <EmptyState icon={CircleCheck} title="Each of these has a facing" hint={hint}>
        <Button onClick={() => reopen(selected)}>Spread again</Button>
      </EmptyState>
    );
  }
  if (readings.length === 0) return <p className="studio-hint">Select fewer sprites to spread.</p>;

  const read = (reading: Reading): Omit<Spread, 'order'> => ({
    reading,
    cycles: defaultCycles(reading),
  });
  const { reading, cycles } = last?.plan ?? (draft?.of === assets ? draft : read(readings[0]!));
  const { groups } = reading;
  const most = Math.max(...groups.map(({ length }) => length));
  const apply = (plan: Spread): void => applySpread(editor, assets, plan, last);
  /** A spread that was just made follows its options. */
  function choose(next: Omit<Spread, 'order'>): void {
    if (!last) return setDraft({ ...next, of: assets });
    const count = next.reading.groups.length;
    const { facings } = last.plan.order;
    apply({ ...next, order: facings.length === count ? orderOf(facings) : ordersFor(count)[0]! });
  }
  const orders = ordersFor(groups.length).map((order) => ({ reading, cycles, order }));

  return (
    <section className="stack" aria-label="Spread round the wheel">
      {groups.length <= COMPASS.length && (
        <OrderPicker
          key={reading.label}
          groups={groups}
          facings={last?.plan.order.facings}
          onOrder={(facings) => apply({ reading, cycles, order: orderOf(facings) })}
        />
      )}
      <Select
        label="Directions"
        value={reading.label}
        options={readings.map(({ label }) => label)}
        onChange={(label) => choose(read(readings.find((each) => each.label === label)!))}
      />
      {most > 1 && (
        <CycleFields
          cycles={cycles}
          most={most}
          onChange={(cycles) => choose({ reading, cycles })}
        />
      )}
      <p className="studio-hint">Or click the order in which every sprite looks outward.</p>
      <div className="order-cards">
        {[...presets, ...orders].map((plan) => (
          <OrderCard
            key={plan.order.label}
            order={plan.order}
            groups={plan.reading.groups}
            applied={plan.order.label === last?.plan.order.label}
            onClick={() => apply(plan)}
          />
        ))}
      </div>
    </section>
  );
}
