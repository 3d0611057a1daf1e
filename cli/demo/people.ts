import { findActor, setUpSchool, issueSecretLink } from '../../api/features/auth';
import { createUser } from '../../api/features/users';
import type { Actor } from '../../api/platform/access/permissions';
import type { Transaction } from '../../api/platform/actions/transaction';
import { SAMPLE_PEOPLE, emailOf, type PersonKey } from './sample-people';
import { required, type Stage } from './stage';

export const SAMPLE_SCHOOL_NAME = 'Sample Academy';

export async function addPeople(tx: Transaction, passwordHash: string): Promise<Stage['cast']> {
  const { root: founder, ...others } = SAMPLE_PEOPLE;
  const root = await setUp(tx, { name: founder.name, timeZone: founder.timeZone, passwordHash });
  const cast: Partial<Stage['cast']> = { root };

  for (const [key, { role, ...details }] of Object.entries(others)) {
    const contact = details.guardianName
      ? { guardianEmail: emailOf(`${key}.guardian`), passwordHash: null }
      : { email: emailOf(key), passwordHash };
    const { id } = await createUser(tx, root, { ...details, ...contact, roles: [role], invite: false });
    cast[key as PersonKey] = required(await findActor(tx.db, id));
  }
  return cast as Stage['cast'];
}

async function setUp(
  tx: Transaction,
  founder: { name: string; timeZone: string; passwordHash: string },
): Promise<Actor> {
  const token = required(new URL(await issueSecretLink(tx, 'setup', null)).searchParams.get('token'));
  const { userId } = await setUpSchool(tx, {
    ...founder,
    token,
    email: emailOf('root'),
    schoolName: SAMPLE_SCHOOL_NAME,
  });
  return required(await findActor(tx.db, userId));
}
