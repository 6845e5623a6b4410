import { LIMITS } from '@shared/limits';
import type { Size } from '@shared/math/geometry';
import { wrap } from '@shared/math/numbers';
import type { Entity, Picture } from '@shared/world/entity';
import { Flip } from '@shared/world/tiles';
import type { ReactNode } from 'react';
import { useProject } from '../../editor/store';
import { Checkbox, Field } from '../../ui/controls';
import { NumberField } from '../../ui/NumberField';
import { NumberSlider } from '../../ui/Slider';

interface PictureFieldsProps {
  /** Each has an asset of its own. */
  readonly entities: readonly Entity[];
  readonly change: (revise: (entity: Entity) => Entity, mergeKey?: string) => void;
}

/** How the entities' own pictures are sized, turned and flipped. */
export function PictureFields({ entities, change }: PictureFieldsProps): ReactNode {
  const library = useProject((project) => project.library);
  const sizeOf = ({ picture, asset }: Entity): Size => {
    const { width = 1, height = 1 } = picture?.size ?? library.get(asset ?? '')?.frames[0] ?? {};
    return { width, height };
  };
  const shared = <T,>(read: (entity: Entity) => T): T | undefined =>
    entities.every((each) => read(each) === read(entities[0]!)) ? read(entities[0]!) : undefined;
  const set = (changes: (entity: Entity) => Picture, drag?: string): void =>
    change((entity) => ({ ...entity, picture: { ...entity.picture, ...changes(entity) } }), drag);
  return (
    <>
      <Field label="Picture, px">
        {(['width', 'height'] as const).map((side) => (
          <NumberField
            key={side}
            label={`Picture ${side}`}
            placeholder="Mixed"
            min={1}
            max={LIMITS.pictureSide}
            value={shared((entity) => sizeOf(entity)[side])}
            onCommit={(pixels) =>
              set((entity) => ({ size: { ...sizeOf(entity), [side]: pixels } }))
            }
          />
        ))}
      </Field>
      <Field label="Rotation">
        <NumberField
          label="Picture rotation"
          placeholder="Mixed"
          step={15}
          value={shared(({ picture }) => picture?.rotation ?? 0)}
          onCommit={(degrees) => set(() => ({ rotation: wrap(degrees, 360) || undefined }))}
        />
        {(['X', 'Y'] as const).map((axis) => (
          <Checkbox
            key={axis}
            label={`Flip ${axis}`}
            checked={shared(({ picture }) => ((picture?.flip ?? 0) & Flip[axis]) !== 0)}
            onChange={(on) =>
              set(({ picture }) => ({
                flip: ((picture?.flip ?? 0) & ~Flip[axis]) | (on ? Flip[axis] : 0) || undefined,
              }))
            }
          />
        ))}
      </Field>
      <Field label="Opacity, %">
        <NumberSlider
          label="Picture opacity"
          min={0}
          max={100}
          step={5}
          value={shared(({ picture }) => (picture?.opacity ?? 1) * 100)}
          onChange={(percent, drag) =>
            set(() => ({ opacity: percent < 100 ? percent / 100 : undefined }), drag)
          }
        />
      </Field>
    </>
  );
}
