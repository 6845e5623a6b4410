import { CircleCheck } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { ProjectAsset } from '@shared/assets/asset';
import { own } from '@shared/collections';
import { directionOf } from '@shared/math/angle';
import { ordersFor, type FacingOrder } from '@shared/tagging/orders';
import { readingsOf, type Reading } from '@shared/tagging/spread';
import { plural } from '@shared/words';
import { SpriteThumb } from '../../../editor/SpriteThumb';
import { useEditor } from '../../../editor/store';
import { Button } from '../../../ui/Button';
import { Checkbox, Select } from '../../../ui/controls';
import { EmptyState } from '../../../ui/Section';
import { Slider } from '../../../ui/Slider';
import { applySpread, useReplaceableSpread, type SpreadPlan } from './spreading';

interface Choices {
  readonly reading?: string;
  readonly join?: boolean;
  readonly frames?: number;
}

interface Resolved extends Pick<SpreadPlan, 'groups' | 'join'> {
  readonly label: string;
  readonly frames: number;
  /** The frames of the longest direction. */
  readonly most: number;
}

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

function isLoose({ frames, tags }: ProjectAsset): boolean {
  return frames.length === 1 && !Object.hasOwn(tags, 'state');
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
  const [choices, setChoices] = useState<Choices>({});
  const [reopenedFor, reopen] = useState<readonly ProjectAsset[]>();
  const facings = new Set(assets.map(({ tags }) => own(tags, 'facing')));
  if (!last && reopenedFor !== selected && facings.size > 1 && !facings.has(undefined)) {
    const hint = 'Click the preview and walk with the arrow keys to see them in the game.';
    return (
      <EmptyState icon={CircleCheck} title="Each of these has a facing" hint={hint}>
        <Button onClick={() => reopen(selected)}>Spread again</Button>
      </EmptyState>
    );
  }
  if (readings.length === 0) return <p className="studio-hint">Select fewer sprites to spread.</p>;

  function resolve(chosen: Choices): Resolved {
    const reading = readings.find(({ label }) => label === chosen.reading) ?? readings[0]!;
    const most = Math.max(...reading.groups.map(({ length }) => length));
    const join = most > 1 && (chosen.join ?? assets.every(isLoose));
    const frames = join ? Math.min(most, chosen.frames ?? most) : most;
    const groups = reading.groups.map((group) => group.slice(0, frames));
    return { label: reading.label, groups, join, frames, most };
  }

  function apply(order: FacingOrder, plan: Resolved): void {
    applySpread(editor, { ...plan, assets, order }, last !== undefined);
  }

  /** A spread that was just made follows its options. */
  function choose(changes: Choices): void {
    const next = { ...choices, ...changes };
    setChoices(next);
    const plan = resolve(next);
    if (last?.order.facings.length === plan.groups.length) apply(last.order, plan);
  }

  const plan = resolve(choices);
  return (
    <section className="stack" aria-label="Spread round the wheel">
      <div className="row">
        <h3 className="heading">Spread</h3>
        <Select
          label="Directions"
          value={plan.label}
          options={readings.map(({ label }) => label)}
          onChange={(reading) => choose({ reading })}
        />
      </div>
      {plan.most > 1 && (
        <div className="row">
          <Checkbox
            label="Join into walks"
            checked={plan.join}
            onChange={(join) => choose({ join })}
          />
          <Slider
            label="Frames in a walk"
            value={plan.frames}
            min={1}
            max={plan.most}
            disabled={!plan.join}
            onChange={(frames) => choose({ frames })}
          />
          <span className="muted numeric">{plural(plan.frames, 'frame')}</span>
        </div>
      )}
      <p className="studio-hint">Click the order in which every sprite looks outward.</p>
      <div className="order-cards">
        {ordersFor(plan.groups.length).map((order) => (
          <OrderCard
            key={order.label}
            order={order}
            groups={plan.groups}
            applied={
              order.label === last?.order.label &&
              order.facings.length === last.order.facings.length
            }
            onClick={() => apply(order, plan)}
          />
        ))}
      </div>
    </section>
  );
}
