import { sql } from 'kysely';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { HAS_MAIL_CONTACT } from './queries';

/** One address, and everyone whose news goes to it. */
export interface Inbox {
  address: string;
  /** Whose list of mail it is filed in: the reader's, or the student's for a contact who has no account. */
  userId: string;
  /** The reader's, where it is known. */
  name: string | null;
  timeZone: string;
  /** Those of the people asked about whom it hears of: the reader, their wards, or both. */
  people: { id: string; name: string; isReader: boolean }[];
}

type Row = Omit<Inbox, 'people'> & { person: Inbox['people'][number] };

/** Where to write to these active people: to each one's own address, and for a student to every guardian's too. */
export async function readInboxes(db: Db, userIds: readonly string[]): Promise<Inbox[]> {
  const { rows } = await sql<Row>`
    select reader.address, reader.user_id, reader.name, reader.time_zone,
      json_build_object('id', users.id, 'name', users.name, 'isReader', reader.rank = 1) as person
    from users cross join lateral (
      select 1 as rank, users.email as address, users.id as user_id, users.name, users.time_zone
      union all
      select 2, guardian.email, guardian.id, guardian.name, guardian.time_zone
      from guardianships join users as guardian on guardian.id = guardian_id and guardian.active
      where student_id = users.id
      union all
      select 3, users.guardian_email, users.id, users.guardian_name, users.time_zone where ${HAS_MAIL_CONTACT}
    ) as reader
    where ${isAnyOf('users.id', userIds)} and users.active and reader.address is not null
    order by reader.rank, users.name, users.id
  `.execute(db);

  const inboxes = new Map<string, Inbox>();
  for (const { person, ...reader } of rows) {
    const inbox = inboxes.get(reader.address) ?? { ...reader, people: [] };
    if (!inbox.people.some(({ id }) => id === person.id)) inbox.people.push(person);
    inboxes.set(reader.address, inbox);
  }
  return [...inboxes.values()];
}
