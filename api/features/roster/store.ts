import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Database } from '../../platform/db/database';
import { Refusal, conflict } from '../../platform/refusals';
import { enrolAndInvite, storePeople, type FollowUp } from './actions';
import type { Step } from './plan';

/**
 * The embedded engine runs one transaction at a time, and 20,000 enrolments would hold up everyone's chat for
 * seconds. There, only this many enrolments and invitations are stored with the people, and the rest just after.
 */
const WITH_THE_PEOPLE: Record<Database['engine'], number> = { embedded: 2000, server: Infinity };
const PER_LATER_TRANSACTION = 500;

type Write = (action: (tx: Transaction) => Promise<void>) => Promise<void>;

export async function storePlan(
  write: Write,
  engine: Database['engine'],
  actor: Actor,
  steps: readonly Step[],
): Promise<void> {
  const places = steps.flatMap((step) => step.places);
  const invitees = steps.filter((step) => step.invite).map((step) => step.id);
  const take = (count: number): FollowUp => ({
    places: places.splice(0, count),
    invitees: invitees.splice(0, count),
  });

  const first = take(WITH_THE_PEOPLE[engine]);
  await write(async (tx) => {
    await storePeople(tx, actor, steps);
    await enrolAndInvite(tx, actor, first);
  });
  while (places.length > 0 || invitees.length > 0) {
    const next = take(PER_LATER_TRANSACTION);
    await write((tx) => enrolAndInvite(tx, actor, next)).catch(explainUnfinished);
  }
}

function explainUnfinished(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  throw conflict(
    `${error.message} The people are stored: import the file again to enrol and invite the rest.`,
  );
}
