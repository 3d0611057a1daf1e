import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import { DETAILS, type Details, type Entry } from './entries';

const ENTRIES_PER_QUERY = 1000;

export type Account = Required<Details> &
  Pick<Selectable<Tables['users']>, 'id' | 'roles' | 'active' | 'anonymisedAt' | 'passwordKnownTo'> & {
    /** Someone registered with the address, and has never shown that it is theirs. */
    unproven: boolean;
    hasPassword: boolean;
  };

export interface Accounts {
  byEmail: Map<string, Account>;
  byExternalId: Map<string, Account>;
}

/** Everyone whom the entries could mean, read in parts so that others get to use the database in between. */
export async function readAccounts(db: Db, entries: readonly Entry[]): Promise<Accounts> {
  const accounts: Accounts = { byEmail: new Map(), byExternalId: new Map() };
  for (let start = 0; start < entries.length; start += ENTRIES_PER_QUERY) {
    const part = entries.slice(start, start + ENTRIES_PER_QUERY);
    const emails = part.flatMap(({ details }) => details.email ?? []);
    const externalIds = part.flatMap(({ details }) => details.externalId ?? []);
    const found = await db
      .selectFrom('users')
      .select(Object.keys(DETAILS) as (keyof Details)[])
      .select(['id', 'roles', 'active', 'anonymisedAt', 'passwordKnownTo'])
      .select(sql<boolean>`self_registered and not email_proven`.as('unproven'))
      .select(sql<boolean>`password_hash is not null`.as('hasPassword'))
      .where(sql<boolean>`email = any(${emails}::text[]) or external_id = any(${externalIds}::text[])`)
      .execute();
    for (const account of found) {
      if (account.email) accounts.byEmail.set(account.email, account);
      if (account.externalId) accounts.byExternalId.set(account.externalId, account);
    }
  }
  return accounts;
}
