import { invoke } from '../platform/ipc';

/** Asked for before the rest of the script runs, so that the answer is there when it has. */
export const firstSession = invoke('project.current', undefined);
