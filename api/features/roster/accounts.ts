import { sql } from 'kysely';
import { chunksOf } from '../../platform/chunks';
import type { Db } from '../../platform/db/database';
import type { ApiSettings } from '../../platform/settings';
import type { UserRow } from '../accounts';
import { WAS_INVITED, holdsMailedInvitation, usesSignOn } from '../auth';
import {
  FORMER_GUARDIAN_ADDRESSES,
  GUARDIAN_ADDRESSES,
  IS_UNUSED_GUARDIAN,
  studentIdsWithFormerAddress,
  studentIdsWithGuardian,
} from '../families';
import { DETAILS, guardianKeyOf, type Details, type Entry } from './entries';

const ENTRIES_PER_QUERY = 500;

export type Account = Required<Details> &
  Pick<UserRow, 'id' | 'roles' | 'active' | 'anonymisedAt' | 'passwordKnownTo'> & {
    /** Someone registered with the address, and has never shown that it is theirs. */
    unproven: boolean;
    hasPassword: boolean;
    usesSignOn: boolean;
    wasInvited: boolean;
    holdsMailedInvitation: boolean;
    guardianAddresses: string[];
    formerGuardianAddresses: string[];
  };

/** Whoever has an address that a file gives for a guardian. */
export type Holder = Pick<
  Account,
  | 'id'
  | 'name'
  | 'email'
  | 'phone'
  | 'roles'
  | 'active'
  | 'unproven'
  | 'hasPassword'
  | 'usesSignOn'
  | 'holdsMailedInvitation'
>;

export interface Reading {
  db: Db;
  now: string;
  settings: ApiSettings;
}

type Sought = Pick<Entry, 'details'>;

const IS_UNPROVEN = sql<boolean>`self_registered and not email_proven`.as('unproven');
const HAS_PASSWORD = sql<boolean>`password_hash is not null`.as('hasPassword');

export interface Accounts {
  byEmail: Map<string, Account>;
  byExternalId: Map<string, Account>;
  /** Namesakes may share a guardian, so each key holds accounts by their ids. */
  byGuardianKey: Map<string, Map<string, Account>>;
}

/** Everyone whom the entries could mean, in several queries so that others get to use the database in between. */
export async function readAccounts(reading: Reading, entries: readonly Sought[]): Promise<Accounts> {
  const accounts: Accounts = { byEmail: new Map(), byExternalId: new Map(), byGuardianKey: new Map() };
  for (const chunk of chunksOf(entries, ENTRIES_PER_QUERY)) {
    for (const account of await findAccounts(reading, chunk)) {
      if (account.email) accounts.byEmail.set(account.email, account);
      if (account.externalId) accounts.byExternalId.set(account.externalId, account);
      for (const guardianEmail of [
        account.guardianEmail,
        ...account.guardianAddresses,
        ...account.formerGuardianAddresses,
      ]) {
        const key = guardianKeyOf({ name: account.name, guardianEmail });
        if (!key) continue;
        accounts.byGuardianKey.set(key, new Map(accounts.byGuardianKey.get(key)).set(account.id, account));
      }
    }
  }
  return accounts;
}

function findAccounts({ db, now, settings }: Reading, entries: readonly Sought[]): Promise<Account[]> {
  const given = (detail: keyof Details): string[] => entries.flatMap(({ details }) => details[detail] ?? []);
  return db
    .selectFrom('users')
    .select(Object.keys(DETAILS) as (keyof Details)[])
    .select(['id', 'roles', 'active', 'anonymisedAt', 'passwordKnownTo'])
    .select([IS_UNPROVEN, HAS_PASSWORD, GUARDIAN_ADDRESSES.as('guardianAddresses')])
    .select([WAS_INVITED.as('wasInvited'), holdsMailedInvitation(now).as('holdsMailedInvitation')])
    .select([usesSignOn(settings).as('usesSignOn'), FORMER_GUARDIAN_ADDRESSES.as('formerGuardianAddresses')])
    .where(
      sql<boolean>`(email = any(${given('email')}::text[]) or external_id = any(${given('externalId')}::text[])
        or guardian_email = any(${given('guardianEmail')}::text[])
        or id = any(array(${studentIdsWithGuardian(given('guardianEmail'))}))
        or id = any(array(${studentIdsWithFormerAddress(given('guardianEmail'))})))`,
    )
    .where(sql<boolean>`not (roles = '{GUARDIAN}' and ${IS_UNUSED_GUARDIAN})`)
    .execute();
}

export async function readHolders(
  { db, now, settings }: Reading,
  addresses: readonly string[],
): Promise<Map<string, Holder>> {
  const holders = new Map<string, Holder>();
  for (const chunk of chunksOf(addresses, ENTRIES_PER_QUERY)) {
    const found = await db
      .selectFrom('users')
      .select(['id', 'name', 'email', 'phone', 'roles', 'active', IS_UNPROVEN, HAS_PASSWORD])
      .select([usesSignOn(settings).as('usesSignOn'), holdsMailedInvitation(now).as('holdsMailedInvitation')])
      .where(sql<boolean>`email = any(${chunk}::text[])`)
      .execute();
    for (const holder of found) holders.set(holder.email ?? '', holder);
  }
  return holders;
}
