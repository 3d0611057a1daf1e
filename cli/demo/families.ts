import { findActor } from '../../api/features/auth';
import { linkGuardian } from '../../api/features/families';
import type { PersonKey } from './sample-people';
import { required, type Stage } from './stage';

/** The youngest students have guardians too, made from the addresses on their records and not yet invited. */
const LINKS: { student: PersonKey; guardian: PersonKey; pays?: boolean }[] = [
  // A sister in Dubai and a brother in London, with a parent in each city.
  { student: 'student', guardian: 'guardian', pays: true },
  { student: 'idris', guardian: 'guardian', pays: true },
  { student: 'student', guardian: 'karim' },
  { student: 'idris', guardian: 'karim' },
  // A teacher who is also a parent.
  { student: 'emil', guardian: 'leila' },
];

export async function addFamilies({ tx, cast }: Stage): Promise<void> {
  for (const { student, guardian, pays } of LINKS) {
    const guardianId = cast[guardian].id;
    await linkGuardian(tx, cast.admin, cast[student].id, { guardianId, pays });
    // An actor holds its roles and wards as they were when it was read.
    cast[guardian] = required(await findActor(tx.db, guardianId));
  }
}
