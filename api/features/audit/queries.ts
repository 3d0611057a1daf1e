import { sql } from 'kysely';
import type { Db } from '../../platform/db/database';
import { containsText } from '../../platform/db/expressions';
import { mapPage, readPage, type Page } from '../../platform/db/paging';
import { personAt, type Person } from '../accounts';
import { deletedNameAt } from './deleted-people';
import type { AuditEntry, AuditQuery } from './shapes';

const PEOPLE_COLUMNS = ['userId', 'targetId', 'guardianId'] as const;

export async function listAuditEntries(db: Db, filter: AuditQuery): Promise<Page<AuditEntry>> {
  const { personId, search, refused, from, to } = filter;
  let query = db
    .selectFrom('auditEntries')
    .selectAll()
    .select(personAt<Person | null>('auditEntries.userId').as('by'))
    .select(personAt<Person | null>('auditEntries.targetId').as('targetPerson'))
    .select(deletedNameAt('auditEntries.userId').as('deletedUserName'))
    .select(deletedNameAt('auditEntries.targetId').as('deletedTargetName'))
    .select(personAt<Person | null>('auditEntries.guardianId').as('guardian'))
    .select(deletedNameAt('auditEntries.guardianId').as('deletedGuardianName'));
  if (personId) {
    query = query.where((is) => is.or(PEOPLE_COLUMNS.map((column) => is(column, '=', personId))));
  }
  if (search) {
    // All of it is ASCII, so the cheap comparison serves, and two years of entries need it.
    const text = sql`lower(concat_ws(' ', description, method, route, ip, target_id))`;
    const deleted = db.selectFrom('deletedPeople').select('id').where(containsText('name', search));
    query = query.where((is) =>
      is.or([
        sql<boolean>`strpos(${text}, ${search.toLowerCase()}) > 0`,
        ...PEOPLE_COLUMNS.map((column) => is(column, 'in', deleted)),
      ]),
    );
  }
  if (refused !== undefined) query = query.where('status', refused ? '>=' : '<', 400);
  if (from) query = query.where('createdAt', '>=', from);
  if (to) query = query.where('createdAt', '<', to);

  const page = await readPage(query, { by: ['auditEntries.id'], descending: true }, filter);
  return mapPage(page, (entry) => ({ ...entry, id: String(entry.id) }));
}
