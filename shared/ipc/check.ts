import * as z from 'zod/mini';
import type { Progression } from '../check/progression';
import { MOST_SAMPLES } from '../check/reachPlan';
import type { Report } from '../check/report';
import type { Solution } from '../check/solution';
import { channel } from './channel';

/** The map in view, and what the page knows of the art. */
const checkRequest = z.object({
  map: z.string(),
  missingFiles: z.array(z.string()),
  ruinedFiles: z.readonly(z.array(z.readonly(z.tuple([z.string(), z.string()])))),
});

export type CheckRequest = z.infer<typeof checkRequest>;

const side = z.int().check(z.gt(0));
const sampledArea = z
  .object({
    z: z.int(),
    area: z.object({ x: z.int(), y: z.int(), width: side, height: side }),
    stride: side,
  })
  .check(
    z.refine(({ area, stride }) => Math.max(area.width, area.height) / stride <= 2 * MOST_SAMPLES),
  );

/** Each answer is undefined if an edit has come since the check began. All but the first are about the last check. */
export const checkChannels = {
  'check.run': channel(checkRequest).returns<Report | undefined>(),
  'check.reach': channel(sampledArea).returns<Uint8Array | undefined>(),
  'check.solution': channel(z.void()).returns<Solution | undefined>(),
  'check.progression': channel(z.void()).returns<Progression | undefined>(),
  /** Has the bot try the solution unseen, and adds whether it wins with hazards on. */
  'check.rehearse': channel(z.void()).returns<(Solution & { hazards?: boolean }) | undefined>(),
};
