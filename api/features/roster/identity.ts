import { msg, type Text } from '../../../languages/server';
import type { Account, Accounts } from './accounts';
import { mapYielding } from '../../platform/map-yielding';
import { fold } from '../../platform/sheets/columns';
import { quote } from '../../platform/sheets/report';
import { sentences } from '../../platform/sheets/words';
import { DETAILS, guardianKeyOf, type Details, type Entry } from './entries';

// Whom a line means: which account, and which other lines of its file.

export interface Identity {
  key: string;
  what: Text;
}

const IDENTITIES = {
  email: DETAILS.email,
  externalId: DETAILS.externalId,
  guardian: msg("name and guardian's address"),
  account: msg('person'),
};

/** What tells this person from everyone else. */
export function identitiesOf(details: Details, account?: Account): Identity[] {
  const { email, externalId } = details;
  const known = {
    email,
    externalId,
    guardian: email || externalId ? undefined : guardianKeyOf(details),
    account: account?.id,
  };
  return (Object.keys(known) as (keyof typeof known)[]).flatMap((kind) =>
    known[kind] ? { what: IDENTITIES[kind], key: `${kind} ${known[kind]}` } : [],
  );
}

/** Some systems export a line for each enrolment or guardian. Those that agree become one entry, with `laterLines`. */
export async function joinLinesOfOnePerson(entries: readonly Entry[]): Promise<Entry[]> {
  const byIdentity = new Map<string, Entry>();
  const joined: Entry[] = [];
  await mapYielding(entries, (entry) => {
    const keys = entry.fault || entry.isGuardian ? [] : identitiesOf(entry.details).map(({ key }) => key);
    const [first, another] = new Set(keys.flatMap((key) => byIdentity.get(key) ?? []));
    if (!first) {
      for (const key of keys) byIdentity.set(key, entry);
      joined.push(entry);
    } else if (!another && entry.addsToPerson && agree(first, entry)) {
      for (const key of keys) byIdentity.set(key, first);
      absorb(first, entry);
    } else {
      joined.push(entry);
    }
  });
  return joined;
}

/** Where both lines have a guardian, the later one's is a further guardian, and no contradiction. */
function givenDetails(first: Entry, { details }: Entry): [keyof Details, unknown][] {
  const hasTwo = first.details.guardianEmail && details.guardianEmail;
  const own = hasTwo ? { ...details, guardianName: null, guardianEmail: null } : details;
  return Object.entries(own).filter(([, value]) => value) as [keyof Details, unknown][];
}

function agree(first: Entry, later: Entry): boolean {
  return (
    later.roles.every((role) => first.roles.includes(role)) &&
    givenDetails(first, later).every(([detail, value]) => (first.details[detail] ?? value) === value)
  );
}

function absorb(first: Entry, later: Entry): void {
  Object.assign(first.details, Object.fromEntries(givenDetails(first, later)));
  const { line, batchCells, guardians, warnings } = later;
  first.laterLines.push({ line, batchCells, guardians, warnings });
  first.relatives.push(...later.relatives);
}

/** The account that a line means, if any, and a reason to refuse the line where that is in doubt. */
export function matchAccount(accounts: Accounts, details: Details): { account?: Account; doubt?: Text } {
  const byEmail = accounts.byEmail.get(details.email ?? '');
  const byExternalId = accounts.byExternalId.get(details.externalId ?? '');
  if (byEmail) return { account: byEmail, doubt: doubtAboutAddress(byEmail, byExternalId, details) };
  if (byExternalId) return { account: byExternalId, doubt: doubtAboutId(byExternalId, details) };

  const namesakes = accounts.byGuardianKey.get(guardianKeyOf(details) ?? '')?.values() ?? [];
  const [account, another] = [...namesakes].filter(
    ({ email, externalId }) => !(email && details.email) && !(externalId && details.externalId),
  );
  return {
    account,
    doubt: another && msg("Several students have this name and guardian's address. Add an external id."),
  };
}

function doubtAboutAddress(
  account: Account,
  idHolder: Account | undefined,
  { externalId }: Details,
): Text | undefined {
  if (idHolder && idHolder.id !== account.id) return idBelongsTo(idHolder);
  if (!externalId || !account.externalId || externalId === account.externalId) return undefined;
  return msg(
    "This address belongs to {name}, whose external id is {id}. A different id means a different person. If the address is a parent's, put it under Guardian email.",
    { name: account.name, id: quote(account.externalId) },
  );
}

/** Two systems may well use the same numbers, so an id alone must not hand an account to a stranger. */
function doubtAboutId(account: Account, { name = account.name, email }: Details): Text | undefined {
  if (fold(name) === fold(account.name)) return undefined;
  if (email) return sentences(idBelongsTo(account), msg('Neither name nor address agrees.'));
  const words = account.name.split(/\s+/).map(fold);
  const sharesWord = name.split(/\s+/).some((word) => words.includes(fold(word)));
  return sharesWord
    ? undefined
    : sentences(idBelongsTo(account), msg('If this is their new name, change it on their page.'));
}

function idBelongsTo({ externalId, name }: Account): Text {
  const id = externalId ?? '';
  return msg('The external id {id} belongs to {name}.', { id: quote(id), name });
}

/** A new name with only one thing to vouch for it may be that of a brother or sister. */
export function mayBeSomeoneElse(
  account: Account,
  { name = account.name, email, externalId }: Details,
): boolean {
  const bothAgree = email === account.email && externalId === account.externalId;
  return !bothAgree && !account.unproven && fold(name) !== fold(account.name);
}
