import type { Services } from '../actions/transaction';
import { MINUTE, shift } from '../time';
import type { Job } from './job';

export interface Scheduler {
  /** Runs a job whether or not it is due, after any run in progress. */
  runNow(name: string): Promise<void>;
  /** Waits for the runs in progress. */
  stop(): Promise<void>;
}

export async function startScheduler(services: Services, jobs: readonly Job[]): Promise<Scheduler> {
  const workers = new Map<string, Worker>();
  for (const job of jobs) workers.set(job.name, await startWorker(services, job));
  return {
    runNow: (name) => workers.get(name)?.run() ?? Promise.reject(new Error(`There is no job named ${name}.`)),
    stop: async () => {
      await Promise.all([...workers.values()].map((worker) => worker.stop()));
    },
  };
}

interface Worker {
  run(): Promise<void>;
  stop(): Promise<void>;
}

async function startWorker(services: Services, job: Job): Promise<Worker> {
  let latest: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;
  const stopping = new AbortController();

  /** Runs never overlap on one node, and any number of requests share the one that is waiting. */
  function run(): Promise<void> {
    waiting ??= latest.then(async () => {
      waiting = undefined;
      if (!stopping.signal.aborted) await job.run(services, stopping.signal);
    });
    latest = waiting.catch(() => undefined);
    return waiting;
  }

  function report(error: Error): void {
    if (!stopping.signal.aborted) {
      services.logger.error({ job: job.name, error: error.stack }, 'A job failed, and will run again');
    }
  }

  async function tick(): Promise<void> {
    if (await claimRun(services, job)) await run();
  }

  let ticking = tick().catch(report);
  const tickEveryMs = Math.min(job.everyMs, MINUTE);
  const timer = setInterval(() => {
    ticking = tick().catch(report);
  }, tickEveryMs);
  const stopListening =
    job.wakeOn && (await services.database.listen(job.wakeOn, () => void run().catch(report)));

  return {
    run,
    async stop() {
      stopping.abort();
      clearInterval(timer);
      if (stopListening) await stopListening();
      await Promise.all([ticking, latest]);
    },
  };
}

/** Whether the job is due, and this node is the one to run it. Essential, so that a low disk stops no backup. */
async function claimRun({ database, clock }: Services, job: Job): Promise<boolean> {
  const now = clock().toISOString();
  // A little early, or a tick that comes a millisecond too soon would wait a whole period more.
  const dueAt = shift(now, job.everyMs - Math.min(job.everyMs, MINUTE) / 10);
  const claim = await database.essentialDb
    .insertInto('jobTurns')
    .values({ name: job.name, dueAt })
    .onConflict((existing) =>
      existing.column('name').doUpdateSet({ dueAt }).where('jobTurns.dueAt', '<=', now),
    )
    .returning('name')
    .executeTakeFirst();
  return claim !== undefined;
}
