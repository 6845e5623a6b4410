import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { planDungeon, type JudgedStamp } from '@shared/generate/judge';
import type { GeneratorOptions } from '@shared/generate/options';
import type { Plan } from '@shared/generate/plan';
import type { Plot } from '@shared/generate/plot';
import { useMemo, useState } from 'react';
import { useGeneratorOptions } from './state';

interface Planned {
  readonly options: GeneratorOptions;
  readonly plan?: Plan;
  readonly refusal?: string;
  readonly pins: readonly Plot[];
  readonly setPins: (pins: readonly Plot[], atOnce?: boolean) => void;
}

/** A pin counts from the next change of an option, so that the plan holds still under the pointer. */
export function usePlan(
  project: Project,
  stamps: readonly JudgedStamp[],
  leftOut: readonly string[],
): Planned {
  const options = useGeneratorOptions();
  const [pins, setPins] = useState<readonly Plot[]>([]);
  const [roll, setRoll] = useState({ options, leftOut, pins });
  if (roll.options !== options || roll.leftOut !== leftOut) setRoll({ options, leftOut, pins });
  const result = useMemo(() => {
    const prefabs = stamps.flatMap(({ stamp, prefab }) =>
      prefab && !roll.leftOut.includes(stamp.id) ? prefab : [],
    );
    try {
      return { plan: planDungeon(project, roll.options, { prefabs, pins: roll.pins }) };
    } catch (error) {
      if (error instanceof InputError) return { refusal: `${error.message}.` };
      throw error;
    }
  }, [project, stamps, roll]);
  return {
    ...result,
    options,
    pins,
    setPins: (next, atOnce) => {
      setPins(next);
      if (atOnce) setRoll({ ...roll, pins: next });
    },
  };
}
