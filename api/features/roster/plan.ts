import { randomUUID } from 'node:crypto';
import { msg, type Text } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { ADMIN_ROLES, STAFF_ROLES, hasRole, rankRoles, type Role } from '../../platform/access/roles';
import { mapYielding } from '../../platform/map-yielding';
import { fold } from '../../platform/sheets/columns';
import { Questions } from '../../platform/sheets/questions';
import { quote } from '../../platform/sheets/report';
import { sentences } from '../../platform/sheets/words';
import { mayAssign, mayHandOverAccounts, mayManage } from '../accounts';
import type { StudentInBatch } from '../batches';
import { readAccounts, type Account, type Accounts, type Reading } from './accounts';
import { cautionsAbout, changesTo, describeChanges, needsInvitation, type Changes } from './changes';
import type { Details, Entry, LineDetails } from './entries';
import { identitiesOf, matchAccount, mayBeSomeoneElse, type Identity } from './identity';
import { NamedBatches, type NewBatch } from './named-batches';
import { ROLE_LABELS } from './role-labels';
import type { ImportOptions, LineReport } from './shapes';

/** What to store for a person. */
export interface Step {
  id: string;
  entry: Entry;
  /** As it stood when the plan was made. A new person has none. */
  account?: Account;
  changes: Changes;
  enrolments: StudentInBatch[];
  invite: boolean;
}

export interface Plan {
  rows: LineReport[];
  /** One for everyone whose line is not refused. */
  accepted: Step[];
  /** Those of them that change something. */
  steps: Step[];
  newBatches: NewBatch[];
}

export interface PlanContext extends Reading {
  actor: Actor;
  questions?: Questions;
}

interface Planning {
  actor: Actor;
  options: ImportOptions;
  accounts: Accounts;
  batches: NamedBatches;
  /** For each identity, the line that was accepted for it. */
  claims: Map<string, number>;
}

/** Decides every line's outcome, and writes nothing: a dry run and a real one both come through here. */
export async function planImport(
  { db, actor, now, settings, questions = new Questions() }: PlanContext,
  entries: readonly Entry[],
  options: ImportOptions,
): Promise<Plan> {
  const accounts = await readAccounts({ db, now, settings }, entries);
  const batches = await NamedBatches.read({ db, actor, now, questions }, entries, options);
  const planning: Planning = { actor, options, accounts, batches, claims: new Map() };
  const plans = await mapYielding(entries, (entry) => planPerson(planning, entry));
  return {
    rows: plans.flatMap(({ rows }) => rows).sort((one, other) => one.line - other.line),
    accepted: plans.flatMap(({ step }) => step ?? []),
    steps: plans.flatMap(({ step, rows }) =>
      step && (step.invite || rows.some(({ outcome }) => outcome !== 'unchanged')) ? step : [],
    ),
    newBatches: batches.toMake,
  };
}

function planPerson(planning: Planning, entry: Entry): { rows: LineReport[]; step?: Step } {
  const { actor, accounts, options, claims } = planning;
  const { account, doubt } = matchAccount(accounts, entry.details);
  const details = withFullName(entry, account);
  const granted = entry.roles.length > 0 ? entry.roles : defaultRoles(options, account);
  const roles = rankRoles([...(account?.roles ?? []), ...granted]);

  const identities = identitiesOf(details, account);
  const refusal =
    entry.fault ??
    repeats(claims, identities) ??
    ungrantable(actor, granted, account) ??
    (account ? unchangeable(actor, account, details, doubt) : incomplete(details, roles));
  if (refusal) return { rows: refusedRows(entry, refusal) };
  for (const identity of identities) claims.set(identity.key, entry.line);

  const changes = changesTo(account, entry, details, roles);
  const invite = needsInvitation(account, changes, Boolean(options.invite));
  const step: Step = {
    id: account?.id ?? entry.plannedId ?? randomUUID(),
    entry,
    account,
    changes,
    enrolments: [],
    invite,
  };
  return { rows: acceptLines(planning, step, details, roles), step };
}

function refusedRows({ line, shown, laterLines }: Entry, message: Text): LineReport[] {
  const refused = { ...shown, outcome: 'refused', message, warning: false } as const;
  return [
    { line, ...refused },
    ...laterLines.map((later) => ({ line: later.line, ...refused, sameAsLine: line })),
  ];
}

/** Adds each line's enrolments to the step, and reports on the lines. */
function acceptLines({ batches }: Planning, step: Step, details: Details, roles: Role[]): LineReport[] {
  const { id, entry, account, changes } = step;
  const person = {
    name: details.name ?? account?.name ?? '',
    email: details.email ?? account?.email ?? null,
  };
  const obstacle = obstacleToEnrolling(roles, details.studentStatus ?? account?.studentStatus);

  function accept({ line, batchCells, warnings }: LineDetails, news: Text[], cautions: Text[]): LineReport {
    const { joined, problems } = batches.enrol(id, batchCells, obstacle);
    step.enrolments.push(...joined.map((batch) => ({ batchId: batch.id, studentId: id })));
    const joins =
      joined.length > 0
        ? [msg('Joins {batches}.', { batches: joined.map((batch) => batch.name).join('; ') })]
        : [];
    const toCheck = [...cautions, ...warnings, ...problems];
    const message = sentences(...news, ...joins, ...toCheck);
    return {
      line,
      ...person,
      outcome: joined.length > 0 ? 'updated' : 'unchanged',
      message,
      warning: toCheck.length > 0,
    };
  }

  const cautions = account ? cautionsAbout(account, changes) : [];
  if (account && mayBeSomeoneElse(account, details)) {
    cautions.unshift(msg('Check that this is the same person.'));
  }
  if (!account && entry.hasHalfName) cautions.push(msg('Only a first or a last name is given.'));
  const first = accept(entry, describeChanges(account, changes), cautions);
  if (!account) first.outcome = 'created';
  else if (account.unproven || Object.keys(changes).length > 0) first.outcome = 'updated';

  const later = entry.laterLines.map((line) =>
    accept(line, [msg('The same person as line {line}.', { line: entry.line })], []),
  );
  return [first, ...later.map((row) => ({ ...row, sameAsLine: entry.line }))];
}

function obstacleToEnrolling(roles: Role[], status: Details['studentStatus']): Text | undefined {
  if (!roles.includes('STUDENT')) return msg('Not enrolled: only students join a batch.');
  return status === 'LEFT' ? msg('Not enrolled: their status is Left.') : undefined;
}

/** Half a name does not replace the whole of it. */
function withFullName({ details, hasHalfName }: Entry, account: Account | undefined): Details {
  const isPart = hasHalfName && account && fold(account.name).includes(fold(details.name ?? ''));
  return isPart ? { ...details, name: account.name } : details;
}

function defaultRoles({ role }: ImportOptions, account: Account | undefined): Role[] {
  if (role && role !== 'GUARDIAN') return [role];
  return account && hasRole(account, 'STUDENT', ...STAFF_ROLES) ? [] : ['STUDENT'];
}

function repeats(claims: Planning['claims'], identities: Identity[]): Text | undefined {
  const repeated = identities.find(({ key }) => claims.has(key));
  return (
    repeated &&
    msg('This is a duplicate: line {line} has the same {detail}.', {
      line: claims.get(repeated.key),
      detail: repeated.what,
    })
  );
}

function ungrantable(actor: Actor, granted: Role[], account: Account | undefined): Text | undefined {
  const added = granted.filter((role) => !account?.roles.includes(role));
  if (added.some((role) => ADMIN_ROLES.includes(role))) return msg('An import never gives an admin role.');
  if (added.includes('STUDENT') && account?.roles.includes('GUARDIAN')) {
    return msg(
      "A guardian signs in with this address. Put it in the guardian's column, and leave the student's empty.",
    );
  }
  const refused = added.find((role) => !mayAssign(actor, role));
  return refused && msg('You cannot give the role {role}.', { role: ROLE_LABELS[refused] });
}

function incomplete({ name, email, externalId, guardianEmail }: Details, roles: Role[]): Text | undefined {
  if (!email && roles[0] !== 'STUDENT') {
    return msg('The email address is missing. Only a student may have none.');
  }
  // Without any of these, the next import could not recognise them.
  if (!email && !externalId && !guardianEmail) {
    return msg(
      "The email address is missing. A student who has none needs an external id or a guardian's address.",
    );
  }
  if (name) return undefined;
  return externalId && !email
    ? msg('Nobody has the id {id}, and the name is missing.', { id: quote(externalId) })
    : msg('The name is missing.');
}

function unchangeable(actor: Actor, account: Account, { email }: Details, doubt?: Text): Text | undefined {
  if (!mayManage(actor, account)) return msg('This person already has an account, which you may not edit.');
  if (doubt) return doubt;
  if (account.anonymisedAt || !account.active) {
    return msg('This person is deactivated. Reactivate them first.');
  }
  if (!email || email === account.email) return undefined;
  if (account.id === actor.id) return msg('Change your own address on your profile.');
  return mayHandOverAccounts(actor)
    ? undefined
    : msg("Only an admin can change someone else's email address.");
}
