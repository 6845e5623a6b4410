/**
 * Every task that can run on a worker. Each loads only when it is first run, so that a thread starts
 * quickly. Inputs and outputs are plain data; of an error, only the message crosses threads.
 */
const TASKS = {
  decodeBytes: async () => (await import('../images/decode')).decodeBytes,
  inspectImageFiles: async () => (await import('../importing/tasks')).inspectImageFiles,
  readTiledFile: async () => (await import('../tiled/read')).readTiledFile,
  cutPictures: async () => (await import('../exporting/pictures')).cutPictures,
  encodePage: async () => (await import('../exporting/pictures')).encodePage,
  encodeRegions: async () => (await import('@shared/pack/regionTask')).encodeRegions,
};

export type TaskName = keyof typeof TASKS;
type Task<N extends TaskName> = Awaited<ReturnType<(typeof TASKS)[N]>>;
export type TaskInput<N extends TaskName> = Parameters<Task<N>>[0];
export type TaskOutput<N extends TaskName> = Awaited<ReturnType<Task<N>>>;

export interface TaskCall<N extends TaskName = TaskName> {
  readonly name: N;
  readonly input: TaskInput<N>;
}

export async function runTask<N extends TaskName>(call: TaskCall<N>): Promise<TaskOutput<N>> {
  const task = (await TASKS[call.name]()) as (input: TaskInput<N>) => unknown;
  return (await task(call.input)) as TaskOutput<N>;
}
