import { randomUUID } from 'node:crypto';
import type { Actor } from '../../platform/access/permissions';
import { ADMIN_ROLES, rankRoles, roleItem, type Role } from '../../platform/access/roles';
import type { Db } from '../../platform/db/database';
import {
  mayAssign,
  mayHandOverAccounts,
  mayManage,
  knownToAfterNewAddress,
  isPasswordExposed,
} from '../accounts';
import type { StudentInBatch } from '../batches';
import { readAccounts, type Account, type Accounts } from './accounts';
import { fold } from './columns';
import { DETAILS, quote, type Details, type Entry } from './entries';
import { Batches } from './seating';
import type { ImportOptions, LineReport } from './shapes';
import { mapInTurns } from './turns';

/** What to store for a line that is not refused. */
export interface Step {
  id: string;
  /** As it stood when the plan was made. A new person has none. */
  account?: Account;
  /** Only what differs from the account. */
  changes: Details & { roles?: Role[] };
  places: StudentInBatch[];
  invite: boolean;
}

export interface Plan {
  rows: LineReport[];
  steps: Step[];
}

interface Planning {
  actor: Actor;
  options: ImportOptions;
  accounts: Accounts;
  batches: Batches;
  /** The line that has already spoken for an address, an external id or an account. */
  claims: Map<string, number>;
}

/** Decides every line's outcome, and writes nothing: a dry run and a real one both come through here. */
export async function planImport(
  { db, actor, now }: { db: Db; actor: Actor; now: string },
  entries: readonly Entry[],
  options: ImportOptions,
): Promise<Plan> {
  const accounts = await readAccounts(db, entries);
  const batches = await Batches.read(db, actor, now, entries);
  const planning: Planning = { actor, options, accounts, batches, claims: new Map() };
  const lines = await mapInTurns(entries, (entry) => planLine(planning, entry));
  return { rows: lines.map(({ row }) => row), steps: lines.flatMap(({ step }) => step ?? []) };
}

function planLine(planning: Planning, entry: Entry): { row: LineReport; step?: Step } {
  const { actor, accounts, options, claims } = planning;
  const { line, shown } = entry;
  const account = accountOf(accounts, entry.details);
  const details = withFullName(entry, account);
  const granted = entry.roles.length > 0 ? entry.roles : defaultRoles(options, account);
  const roles = rankRoles([...(account?.roles ?? []), ...granted]);

  const identities = identitiesOf(details, account);
  const refusal =
    entry.fault ??
    repeats(claims, identities) ??
    ungrantable(actor, granted, account) ??
    (account ? unchangeable(planning, account, details) : incomplete(details, roles));
  if (refusal) return { row: { line, ...shown, outcome: 'refused', message: refusal, warning: false } };
  for (const identity of identities) claims.set(identity.key, line);

  const id = account?.id ?? randomUUID();
  const changes = changesTo(account, details, roles);
  const { places, batchNames, warnings } = seat(planning, entry, id, roles);
  const changed = Object.keys(changes).length > 0 || places.length > 0 || account?.unproven;
  const canBeInvited = Boolean(details.email ?? account?.email) && !keepsPassword(account, changes);

  const cautions = [...(account ? cautionsFor(account, changes) : []), ...entry.warnings, ...warnings];
  const joins = batchNames.length > 0 ? [`Joins ${batchNames.join(', ')}.`] : [];
  const existingOutcome = changed ? 'updated' : 'unchanged';
  return {
    row: {
      line,
      name: details.name ?? account?.name ?? '',
      email: shown.email ?? account?.email ?? null,
      outcome: account ? existingOutcome : 'created',
      message: [...describe(account, changes), ...joins, ...cautions].join(' '),
      warning: cautions.length > 0,
    },
    step: { id, account, changes, places, invite: Boolean(options.invite) && canBeInvited },
  };
}

function keepsPassword(account: Account | undefined, changes: Step['changes']): boolean {
  if (!account?.hasPassword) return false;
  return !account.unproven && !losesPasswordToRoles(account, changes);
}

function losesPasswordToRoles(account: Account, { email, roles }: Step['changes']): boolean {
  if (!roles || !account.hasPassword) return false;
  const passwordKnownTo = email ? knownToAfterNewAddress(account) : account.passwordKnownTo;
  return isPasswordExposed({ passwordKnownTo, roles });
}

function accountOf({ byEmail, byExternalId }: Accounts, { email, externalId }: Details): Account | undefined {
  return byEmail.get(email ?? '') ?? byExternalId.get(externalId ?? '');
}

/** Half a name does not replace the whole of it. */
function withFullName({ details, hasHalfName }: Entry, account: Account | undefined): Details {
  const isPart = hasHalfName && account && fold(account.name).includes(fold(details.name ?? ''));
  return isPart ? { ...details, name: account.name } : details;
}

function defaultRoles({ role }: ImportOptions, account: Account | undefined): Role[] {
  if (role) return [role];
  return account && !account.roles.includes('GUEST') ? [] : ['STUDENT'];
}

interface Identity {
  key: string;
  what: string;
}

function identitiesOf({ email, externalId }: Details, account: Account | undefined): Identity[] {
  const known = { 'email address': email, 'external id': externalId, person: account?.id };
  return Object.entries(known).flatMap(([what, value]) => (value ? { what, key: `${what} ${value}` } : []));
}

function repeats(claims: Planning['claims'], identities: Identity[]): string | undefined {
  const repeated = identities.find(({ key }) => claims.has(key));
  return repeated && `This is a duplicate: line ${claims.get(repeated.key)} has the same ${repeated.what}.`;
}

function ungrantable(actor: Actor, granted: Role[], account: Account | undefined): string | undefined {
  const added = granted.filter((role) => !account?.roles.includes(role));
  if (added.some((role) => ADMIN_ROLES.includes(role))) return 'An import never gives an admin role.';
  const refused = added.find((role) => !mayAssign(actor, role));
  return refused && `You cannot give the role ${roleItem(refused).text}.`;
}

function incomplete({ name, email, externalId }: Details, roles: Role[]): string | undefined {
  if (!email && roles[0] !== 'STUDENT') return 'The email address is missing. Only a student may have none.';
  // Without either, the next import could not know them again.
  if (!email && !externalId) {
    return 'The email address is missing. A student who has none needs an external id.';
  }
  return name ? undefined : 'The name is missing.';
}

function unchangeable({ actor, accounts }: Planning, account: Account, details: Details): string | undefined {
  const { name, email, externalId } = details;
  if (!mayManage(actor, account)) return 'This person already has an account, which you may not edit.';
  if (account.anonymisedAt || !account.active) return 'This person is deactivated. Reactivate them first.';

  const holder = accounts.byExternalId.get(externalId ?? '');
  const idIsTaken = holder && `The external id ${quote(externalId ?? '')} belongs to ${holder.name}.`;
  if (holder && holder.id !== account.id) return idIsTaken;
  if (!email || email === account.email) return undefined;

  // Two systems may well use the same numbers, and a new address would hand the account to a stranger.
  if (fold(name ?? account.name) !== fold(account.name)) {
    return `${idIsTaken} Neither name nor address agrees.`;
  }
  if (account.id === actor.id) return 'Change your own address on your profile.';
  return mayHandOverAccounts(actor) ? undefined : "Only an admin can change someone else's email address.";
}

function changesTo(account: Account | undefined, details: Details, roles: Role[]): Step['changes'] {
  const wanted = { ...details, studentStatus: roles.includes('STUDENT') ? details.studentStatus : undefined };
  const differing = Object.entries(wanted).filter(
    ([detail, value]) => value !== undefined && value !== account?.[detail as keyof Details],
  );
  return { ...Object.fromEntries(differing), ...(roles.join() !== account?.roles.join() && { roles }) };
}

function seat({ batches }: Planning, entry: Entry, id: string, roles: Role[]): ReturnType<Batches['seat']> {
  if (entry.batchCells.length === 0 || roles.includes('STUDENT')) return batches.seat(id, entry.batchCells);
  return { places: [], batchNames: [], warnings: ['Not enrolled: only students join a batch.'] };
}

function describe(account: Account | undefined, { roles = [], ...details }: Step['changes']): string[] {
  const added = roles.filter((role) => !account?.roles.includes(role)).map((role) => roleItem(role).text);
  if (!account) return [`Added as ${added.join(' and ')}${details.email ? '' : ', without a login'}.`];

  const changed = Object.keys(details).map((detail) =>
    detail === 'name' ? `name (was ${account.name})` : DETAILS[detail as keyof Details],
  );
  const sentences: string[] = [];
  if (changed.length > 0) sentences.push(`New ${changed.join(', ')}.`);
  if (added.length > 0) sentences.push(`Gains the role ${added.join(' and ')}.`);
  return sentences;
}

function cautionsFor(account: Account, changes: Step['changes']): string[] {
  const cautions: string[] = [];
  if (changes.email && account.email) cautions.push(`They can no longer sign in as ${account.email}.`);
  if (changes.roles && !account.roles.includes('GUEST')) {
    cautions.push(`They also remain ${account.roles.map((role) => roleItem(role).text).join(' and ')}.`);
  }
  if (account.unproven) {
    cautions.push('Whoever registered with this address never proved it, so their password is cleared.');
  }
  if (losesPasswordToRoles(account, changes)) {
    cautions.push('Someone else may know their password, so it is cleared. They need an invitation.');
  }
  return cautions;
}
