import { Checker, type Analysis, type FileFacts } from '@shared/check/problems';
import { progressionOf, type Progression } from '@shared/check/progression';
import { reachPlan, type SampledArea } from '@shared/check/reachPlan';
import { reportOf, type Report } from '@shared/check/report';
import { solve, type Solution } from '@shared/check/solution';
import type { Project } from '@shared/document/project';
import type { Steps } from '@shared/proof/steps';
import { setImmediate } from 'node:timers/promises';

/** In milliseconds. The window's input passes through this thread, and waits for no longer. */
const SLICE = 3;

/** One check of one state of the project, and all that is worked out from it. */
class Attempt {
  isAbandoned = false;
  analysis?: Analysis;
  private deadline = 0;

  readonly pause = async (): Promise<void> => {
    if (performance.now() > this.deadline) {
      await setImmediate();
      this.deadline = performance.now() + SLICE;
    }
    if (this.isAbandoned) throw new Error('The project has changed.');
  };

  async finish<T>(steps: Steps<T>): Promise<T> {
    for (;;) {
      await this.pause();
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  /** Undefined if it is abandoned before the work is done. */
  async answer<T>(work: () => Promise<T> | T): Promise<T | undefined> {
    try {
      const result = this.isAbandoned ? undefined : await work();
      return this.isAbandoned ? undefined : result;
    } catch (error) {
      if (this.isAbandoned) return undefined;
      throw error;
    }
  }
}

/**
 * Checks a project that is being edited, in place and a slice at a time. An edit abandons the work under
 * way; the next check loses little by that, since what is known of each map and chunk is remembered.
 */
export class LiveCheck {
  private readonly checker = new Checker();
  private attempt = new Attempt();
  private damaged = '[]';

  constructor(private readonly project: Project) {
    project.changed.subscribe((patch) => {
      this.abandon();
      this.checker.forget(project, patch);
    });
  }

  abandon(): void {
    this.attempt.isAbandoned = true;
  }

  run(map: string, files: FileFacts): Promise<Report | undefined> {
    const { project, checker } = this;
    this.abandon();
    const damaged = JSON.stringify(files.damaged ?? []);
    if (damaged !== this.damaged) checker.forget(project);
    this.damaged = damaged;
    const attempt = (this.attempt = new Attempt());
    return attempt.answer(async () => {
      attempt.analysis = await attempt.finish(checker.analyze(project.inMap(map), files));
      return reportOf(attempt.analysis);
    });
  }

  reach(area: SampledArea): Promise<Uint8Array | undefined> {
    return this.derive((analysis) => reachPlan(analysis, area));
  }

  solution(): Promise<Solution | undefined> {
    return this.derive(({ game }, attempt) => attempt.finish(solve(game)));
  }

  progression(): Promise<Progression | undefined> {
    return this.derive(({ game, mapId }, attempt) => attempt.finish(progressionOf(game, mapId)));
  }

  rehearse(): Promise<(Solution & { hazards?: boolean }) | undefined> {
    return this.derive(async ({ game }, attempt) => {
      const solution = await attempt.finish(solve(game));
      if (!solution.route) return solution;
      const world = this.project.inMap(game.first);
      const { playRoute } = await import('@shared/proof/runs');
      const { run } = await playRoute(world, solution.route, true, attempt.pause);
      return { ...solution, hazards: run.options.hazards !== false };
    });
  }

  private derive<T>(
    work: (analysis: Analysis, attempt: Attempt) => Promise<T> | T,
  ): Promise<T | undefined> {
    const { attempt } = this;
    return attempt.answer(() => attempt.analysis && work(attempt.analysis, attempt));
  }
}
