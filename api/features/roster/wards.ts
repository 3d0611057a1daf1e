import { msg, type Text } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { hasRole } from '../../platform/access/roles';
import { fold } from '../../platform/sheets/columns';
import { quote } from '../../platform/sheets/report';
import { mayManage } from '../accounts';
import type { Accounts } from './accounts';
import type { Entry } from './entries';
import type { Ward } from './guardian-book';
import type { Step } from './plan';

/** A student, or the reason why none can be linked. */
type Found = Ward | { problem: Text };

/** Undefined for someone who is not a student. */
export function wardOf({ id, entry, account, changes }: Step): Ward | undefined {
  if (!(changes.roles ?? account?.roles)?.includes('STUDENT')) return undefined;
  const name = changes.name ?? account?.name ?? entry.shown.name;
  return { id, name, account, newFirstGuardian: changes.guardianEmail ?? undefined };
}

/** Finds the children of a guardian who has a line of their own. Either side may name the other. */
export class Wards {
  private readonly steps: Map<Entry, Step>;
  private readonly byKey = new Map<string, Entry[]>();
  private readonly byGuardianId = new Map<string, Entry[]>();

  constructor(
    private readonly actor: Actor,
    accepted: readonly Step[],
    private readonly accounts: Accounts,
  ) {
    this.steps = new Map(accepted.map((step) => [step.entry, step]));
  }

  /** Makes someone of the file findable. */
  add(entry: Entry): void {
    const { externalId, email, name } = entry.details;
    for (const key of [externalId, email, name && `name ${fold(name)}`]) file(this.byKey, key, entry);
    if (!entry.isGuardian) for (const id of entry.relatives) file(this.byGuardianId, id, entry);
  }

  of({ relatives, details }: Entry): Found[] {
    const naming = this.byGuardianId.get(details.externalId ?? '') ?? [];
    const found = [
      ...relatives.map((text) => this.named(text)),
      ...naming.map((entry) => this.onLine(entry)),
    ];
    return [...new Map(found.map((ward) => ['id' in ward ? ward.id : ward, ward])).values()];
  }

  /** By id or address, in the file and then in the school. A name counts only within the file. */
  private named(text: string): Found {
    const [inFile] = this.byKey.get(text) ?? this.byKey.get(text.toLowerCase()) ?? [];
    if (inFile) return this.onLine(inFile);

    const account = this.accounts.byExternalId.get(text) ?? this.accounts.byEmail.get(text.toLowerCase());
    if (account) {
      const isOpen = hasRole(account, 'STUDENT') && account.active && mayManage(this.actor, account);
      return isOpen
        ? { id: account.id, name: account.name, account }
        : { problem: msg('{text} is not a student whom you may edit.', { text: quote(text) }) };
    }

    const [namesake, another] = this.byKey.get(`name ${fold(text)}`) ?? [];
    if (another) {
      return {
        problem: msg("Several people in the file are called {text}. Give the child's id or address.", {
          text: quote(text),
        }),
      };
    }
    return namesake
      ? this.onLine(namesake)
      : { problem: msg('No student has the id or address {text}.', { text: quote(text) }) };
  }

  private onLine(entry: Entry): Found {
    const step = this.steps.get(entry);
    if (!step) return { problem: msg("Their child's line, {line}, is refused.", { line: entry.line }) };
    return wardOf(step) ?? { problem: msg("Line {line} is not a student's.", { line: entry.line }) };
  }
}

function file(index: Map<string, Entry[]>, key: string | null | undefined, entry: Entry): void {
  if (!key) return;
  const entries = index.get(key) ?? [];
  entries.push(entry);
  index.set(key, entries);
}
