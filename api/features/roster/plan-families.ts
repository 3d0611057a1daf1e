import { msg, type Text } from '../../../languages/server';
import { hasRole } from '../../platform/access/roles';
import { mapYielding } from '../../platform/map-yielding';
import { sentences } from '../../platform/sheets/words';
import type { NamedGuardian } from '../families';
import { readAccounts, readHolders, type Holder } from './accounts';
import type { Entry } from './entries';
import { GuardianBook, type Effect, type GuardianCounts } from './guardian-book';
import { planImport, type Plan, type PlanContext, type Step } from './plan';
import type { ImportOptions, LineReport } from './shapes';
import { Wards, wardOf } from './wards';

const NO_CHILD = msg(
  "A guardian needs a child. Give the child's id or address in a column called Children, or put the guardian under Guardian name and Guardian email on the child's line.",
);

export interface FamilyPlan extends Plan {
  guardians: NamedGuardian[];
  guardianCounts: GuardianCounts;
}

/** Plans the people and then their guardians, since a guardian's address may be that of someone else in the file. */
export async function planFamilies(
  context: Required<PlanContext>,
  entries: readonly Entry[],
  options: ImportOptions,
): Promise<FamilyPlan> {
  const { actor, questions } = context;
  const isOnlyGuardian = ({ isGuardian, roles }: Entry): boolean => isGuardian && roles.length === 0;
  const people = entries.filter((entry) => !isOnlyGuardian(entry));
  const plan = await planImport(context, people, options);
  const rows = new Map(plan.rows.map((row) => [row.line, row]));

  const ownLines = entries.filter(({ isGuardian }) => isGuardian);
  const holders = await readHoldersAfter(context, entries, plan.accepted);
  const firstGuardians = new Set(people.flatMap(({ details }) => details.guardianEmail ?? []));
  const book = new GuardianBook({
    actor,
    questions,
    holders,
    firstGuardians,
    invites: Boolean(options.inviteGuardians),
  });

  await mapYielding(plan.accepted, (step) => {
    const ward = wardOf(step);
    for (const { line, guardians = [] } of [step.entry, ...step.entry.laterLines]) {
      if (guardians.length === 0) continue;
      amend(
        rows.get(line),
        ward
          ? guardians.map((guardian) => book.link(ward, guardian))
          : [{ problem: msg('Only a student has guardians.') }],
      );
    }
  });

  const children = ownLines.flatMap(({ relatives }) => relatives);
  const sought = children.map((text) => ({ details: { externalId: text, email: text.toLowerCase() } }));
  const wards = new Wards(actor, plan.accepted, await readAccounts(context, sought));
  if (ownLines.length > 0) await mapYielding(people, (entry) => wards.add(entry));
  await mapYielding(ownLines, (entry) => {
    const row = rows.get(entry.line);
    if (!row) rows.set(entry.line, { ...planOwnLine(entry, book, wards, holders), isGuardian: true });
    else if (row.outcome !== 'refused') amend(row, linkChildren(entry, book, wards, holders));
  });

  return {
    ...plan,
    rows: [...rows.values()].sort((one, other) => one.line - other.line),
    guardians: book.toStore,
    guardianCounts: book.counts,
  };
}

/** Who will have each guardian's address, once the file's people are stored. */
async function readHoldersAfter(
  context: PlanContext,
  entries: readonly Entry[],
  accepted: readonly Step[],
): Promise<Map<string, Holder>> {
  const addresses = entries.flatMap((entry) => [
    ...[entry, ...entry.laterLines].flatMap(({ guardians = [] }) => guardians.map(({ email }) => email)),
    ...(entry.isGuardian && entry.details.email ? [entry.details.email] : []),
  ]);
  const holders = await readHolders(context, [...new Set(addresses)]);
  const newcomer = {
    name: '',
    email: null,
    phone: null,
    roles: [],
    hasPassword: false,
    usesSignOn: false,
    holdsMailedInvitation: false,
  };
  for (const { account, changes } of accepted) {
    if (changes.email && account?.email) holders.delete(account.email);
  }
  await mapYielding(accepted, ({ id, account, changes }) => {
    const holder = { ...newcomer, ...account, ...changes, id, active: true, unproven: false };
    if (holder.email) holders.set(holder.email, holder);
  });
  return holders;
}

function planOwnLine(
  entry: Entry,
  book: GuardianBook,
  wards: Wards,
  holders: Map<string, Holder>,
): LineReport {
  const { line, shown, details, fault, warnings } = entry;
  const refused = (message: Text): LineReport => ({
    line,
    ...shown,
    outcome: 'refused',
    message,
    warning: false,
  });
  if (fault) return refused(fault);
  if (!details.email) return refused(msg('The email address is missing. A guardian needs one.'));

  const isNew = !holders.has(details.email) && !book.has(details.email);
  const effects = linkChildren(entry, book, wards, holders);
  if (effects.every(({ news, problem }) => problem && !news)) {
    return refused(sentences(...wordsOf(effects, 'problem')));
  }

  const row: LineReport = {
    line,
    ...shown,
    outcome: isNew ? 'created' : 'unchanged',
    message: '',
    warning: false,
  };
  amend(row, [
    ...(isNew ? [{ news: msg('Added as Guardian.') }] : []),
    ...effects,
    ...warnings.map((problem) => ({ problem })),
  ]);
  return row;
}

function linkChildren(
  entry: Entry,
  book: GuardianBook,
  wards: Wards,
  holders: Map<string, Holder>,
): Effect[] {
  const { email, name, phone } = entry.details;
  if (!email) return [];
  const guardian = { email, name, phone: phone ?? undefined };
  const children = wards.of(entry);
  if (children.length > 0) {
    return children.map((child) => ('problem' in child ? child : book.link(child, guardian)));
  }
  const holder = holders.get(email);
  const hasChild = book.has(email) || (holder && hasRole(holder, 'GUARDIAN'));
  return [hasChild ? book.update(guardian) : { problem: NO_CHILD }];
}

function wordsOf(effects: Effect[], kind: keyof Effect): Text[] {
  return effects.flatMap((effect) => effect[kind] ?? []);
}

function amend(row: LineReport | undefined, effects: Effect[]): void {
  if (!row) return;
  const [news, problems] = [wordsOf(effects, 'news'), wordsOf(effects, 'problem')];
  row.message = sentences(row.message, ...news, ...problems);
  row.warning ||= problems.length > 0;
  if (news.length > 0 && row.outcome === 'unchanged') row.outcome = 'updated';
}
