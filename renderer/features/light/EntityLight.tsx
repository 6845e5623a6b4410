import { isRoom } from '@shared/edit/areas';
import type { Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { lightOf } from '@shared/world/light';
import { gloomOf } from '@shared/light/sources';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProject } from '../../editor/store';
import { IconButton } from '../../ui/Button';
import { DarknessFields } from './DarknessFields';
import { LightFields } from './LightFields';

interface EntityLightProps {
  readonly entities: readonly Entity[];
  readonly change: (revise: (entity: Entity) => Entity, mergeKey?: string) => void;
}

/** The darkness of rooms, or the light of entities whose kinds give one. */
export function EntityLight({ entities, change }: EntityLightProps): ReactNode {
  const { z, darkness } = entities[0]!;
  const settings = useProject((project) => project.settings);
  const inherited = useProject((project) => project.floor(z)?.darkness ?? project.map.darkness);
  const isDark = useProject((project) => gloomOf(project, z) !== undefined);
  if (entities.every((entity) => isRoom(settings, entity)))
    return (
      <DarknessFields
        darkness={darkness}
        inherited={inherited}
        onChange={(next, drag) => change((room) => ({ ...room, darkness: next }), drag)}
      />
    );
  const lights = entities.flatMap((each) => lightOf(kindOf(settings, each.kind), each) ?? []);
  if (lights.length < entities.length) return null;
  return (
    <>
      {!isDark && (
        <p className="muted">
          Light shows only in the dark. Darken the room, the floor or the map.
        </p>
      )}
      <LightFields
        lights={lights}
        onChange={(changes, drag) =>
          change((entity) => ({ ...entity, light: { ...entity.light, ...changes } }), drag)
        }
      >
        <IconButton
          icon={RotateCcw}
          label="Use the kind’s light"
          disabled={entities.every(({ light }) => !light)}
          onClick={() => change((entity) => ({ ...entity, light: undefined }))}
        />
      </LightFields>
    </>
  );
}
