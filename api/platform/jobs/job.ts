import type { Services } from '../actions/transaction';

/** Background work. A run may overlap a slow one on another node, so it must be safe to do twice. */
export interface Job {
  name: string;
  /** How often it runs, counted over all nodes: each run is claimed by one. */
  everyMs: number;
  /** A NOTIFY channel that starts a run at once, on every node. */
  wakeOn?: string;
  /** A node that is stopping waits for the run, so a long one heeds `stopping`. */
  run(services: Services, stopping?: AbortSignal): Promise<unknown>;
}
