import type { Actor } from '../../platform/access/permissions';
import { hasRole } from '../../platform/access/roles';
import { groupBy } from '../../platform/group-by';
import { fold } from '../../platform/sheets/columns';
import { quote } from '../../platform/sheets/report';
import { mayManage } from '../accounts';
import type { Accounts } from './accounts';
import type { Entry } from './entries';
import type { Ward } from './guardian-book';
import type { Step } from './plan';

/** Undefined for someone who is not a student. */
export function wardOf({ id, entry, account, changes }: Step): Ward | undefined {
  if (!(changes.roles ?? account?.roles)?.includes('STUDENT')) return undefined;
  const name = changes.name ?? account?.name ?? entry.shown.name;
  return { id, name, account, newFirstGuardian: changes.guardianEmail ?? undefined };
}

/** Finds the children of a guardian who has a line of their own. Either side may name the other. */
export class Wards {
  private readonly steps: Map<Entry, Step>;
  private readonly byKey: Map<string, { entry: Entry }[]>;
  private readonly byGuardianId: Map<string, { entry: Entry }[]>;

  constructor(
    private readonly actor: Actor,
    people: readonly Entry[],
    accepted: readonly Step[],
    private readonly accounts: Accounts,
  ) {
    this.steps = new Map(accepted.map((step) => [step.entry, step]));
    const index = (keysOf: (entry: Entry) => (string | null | undefined)[]): Wards['byKey'] => {
      const keyed = people.flatMap((entry) => keysOf(entry).flatMap((key) => (key ? { key, entry } : [])));
      return groupBy(keyed, ({ key }) => key);
    };
    this.byKey = index(({ details: { externalId, email, name } }) => [
      externalId,
      email,
      name && `name ${fold(name)}`,
    ]);
    this.byGuardianId = index(({ relatives, isGuardian }) => (isGuardian ? [] : relatives));
  }

  /** Each is a student, or the reason why none can be linked. */
  of({ relatives, details }: Entry): (Ward | string)[] {
    const naming = this.byGuardianId.get(details.externalId ?? '') ?? [];
    const found = [
      ...relatives.map((text) => this.named(text)),
      ...naming.map(({ entry }) => this.onLine(entry)),
    ];
    return [...new Map(found.map((ward) => [typeof ward === 'string' ? ward : ward.id, ward])).values()];
  }

  /** By id or address, in the file and then in the school. A name counts only within the file. */
  private named(text: string): Ward | string {
    const [inFile] = this.byKey.get(text) ?? this.byKey.get(text.toLowerCase()) ?? [];
    if (inFile) return this.onLine(inFile.entry);

    const account = this.accounts.byExternalId.get(text) ?? this.accounts.byEmail.get(text.toLowerCase());
    if (account) {
      const isOpen = hasRole(account, 'STUDENT') && account.active && mayManage(this.actor, account);
      return isOpen
        ? { id: account.id, name: account.name, account }
        : `${quote(text)} is not a student whom you may edit.`;
    }

    const [namesake, another] = this.byKey.get(`name ${fold(text)}`) ?? [];
    if (another)
      return `Several people in the file are called ${quote(text)}. Give the child's id or address.`;
    return namesake ? this.onLine(namesake.entry) : `No student has the id or address ${quote(text)}.`;
  }

  private onLine(entry: Entry): Ward | string {
    const step = this.steps.get(entry);
    if (!step) return `Their child's line, ${entry.line}, is refused.`;
    return wardOf(step) ?? `Line ${entry.line} is not a student's.`;
  }
}
