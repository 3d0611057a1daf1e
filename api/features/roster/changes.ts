import { msg, type Text } from '../../../languages/server';
import type { Role } from '../../platform/access/roles';
import { listOf } from '../../platform/sheets/words';
import { isPasswordExposed, knownToAfterNewAddress } from '../accounts';
import type { Account } from './accounts';
import { DETAILS, type Details, type Entry } from './entries';
import { ROLE_LABELS } from './role-labels';

// What a line changes about a person, and the words for that in the report.

/** Only what differs from the account. */
export type Changes = Details & { roles?: Role[] };

export function changesTo(
  account: Account | undefined,
  entry: Entry,
  details: Details,
  roles: Role[],
): Changes {
  const wanted = { ...details, studentStatus: roles.includes('STUDENT') ? details.studentStatus : undefined };
  if (account && keepsFirstGuardian(account, entry)) wanted.guardianName = wanted.guardianEmail = undefined;
  const differing = Object.entries(wanted).filter(
    ([detail, value]) => value !== undefined && value !== account?.[detail as keyof Details],
  );
  return { ...Object.fromEntries(differing), ...(roles.join() !== account?.roles.join() && { roles }) };
}

/** Only a new address replaces the first guardian, and only where the file no longer names them anywhere. */
function keepsFirstGuardian(account: Account, entry: Entry): boolean {
  const { guardianEmail } = entry.details;
  if (!guardianEmail || guardianEmail === account.guardianEmail) return false;
  const named = [entry, ...entry.laterLines].flatMap(({ guardians = [] }) => guardians);
  return (
    [...account.guardianAddresses, ...account.formerGuardianAddresses].includes(guardianEmail) ||
    named.some(({ email }) => email === account.guardianEmail)
  );
}

/** Someone whose password or invitation the import ends is always sent a way back in. */
export function needsInvitation(
  account: Account | undefined,
  changes: Changes,
  isAskedFor: boolean,
): boolean {
  if (!(changes.email ?? account?.email)) return false;
  if (!account) return isAskedFor;
  if (account.unproven || losesPasswordToRoles(account, changes)) return true;
  if (account.hasPassword) return false;
  if (changes.email) return isAskedFor || account.wasInvited;
  return isAskedFor && !account.usesSignOn && !account.holdsMailedInvitation;
}

function losesPasswordToRoles(account: Account, { email, roles }: Changes): boolean {
  if (!roles || !account.hasPassword) return false;
  const passwordKnownTo = email ? knownToAfterNewAddress(account) : account.passwordKnownTo;
  return isPasswordExposed({ passwordKnownTo, roles });
}

const namesOf = (roles: Role[]): Text => listOf(roles.map((role) => ROLE_LABELS[role]));

export function describeChanges(account: Account | undefined, { roles = [], ...details }: Changes): Text[] {
  const added = roles.filter((role) => !account?.roles.includes(role));
  if (!account) {
    const values = { roles: namesOf(added) };
    return [
      details.email ? msg('Added as {roles}.', values) : msg('Added as {roles}, without a login.', values),
    ];
  }

  const changed = Object.keys(details).map((detail) =>
    detail === 'name' ? msg('name (was {name})', { name: account.name }) : DETAILS[detail as keyof Details],
  );
  const news: Text[] = [];
  if (changed.length > 0) news.push(msg('New {details}.', { details: listOf(changed, 'unit') }));
  if (added.length > 0) news.push(msg('Gains the role {roles}.', { roles: namesOf(added) }));
  return news;
}

export function cautionsAbout(account: Account, changes: Changes): Text[] {
  const cautions: Text[] = [];
  if (changes.email && account.email) {
    cautions.push(msg('They can no longer sign in as {email}.', { email: account.email }));
  }
  if (changes.guardianEmail && account.guardianEmail) {
    cautions.push(msg('{address} is no longer their guardian.', { address: account.guardianEmail }));
  }
  if (changes.roles && !account.roles.includes('GUEST')) {
    cautions.push(msg('They also remain {roles}.', { roles: namesOf(account.roles) }));
  }
  if (changes.studentStatus === 'LEFT') cautions.push(msg('Today is their last day in every batch.'));
  if (account.unproven) {
    cautions.push(
      msg(
        'Whoever registered with this address never proved it, so their password is cleared and an invitation is mailed.',
      ),
    );
  } else if (losesPasswordToRoles(account, changes)) {
    cautions.push(msg('Someone else may know their password, so it is cleared and an invitation is mailed.'));
  }
  return cautions;
}
