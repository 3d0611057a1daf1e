import { msg, type Text } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { STAFF_ROLES, hasRole } from '../../platform/access/roles';
import type { Questions } from '../../platform/sheets/questions';
import { listOf, sentences } from '../../platform/sheets/words';
import { mayManage } from '../accounts';
import { MAX_GUARDIANS, changesToGuardian, refusalToLink, type NamedGuardian } from '../families';
import type { Account, Holder } from './accounts';
import { confirmsStaffAsGuardian } from './doubts';
import { DETAILS } from './entries';
import type { LineGuardian } from './line-guardians';

/** A student as they will be once the file's people are stored. */
export interface Ward {
  id: string;
  name: string;
  account?: Account;
  /** The address that their own line newly puts on their record, which links it by itself. */
  newFirstGuardian?: string;
}

/** What one mention of a guardian does, in words for its line. */
export interface Effect {
  news?: Text;
  problem?: Text;
}

export interface GuardianCounts {
  added: number;
  updated: number;
  /** Links between a guardian and a student. */
  linked: number;
  invited: number;
}

interface Setting {
  actor: Actor;
  questions: Questions;
  invites: boolean;
  /** Who has each address, or will have it. */
  holders: Map<string, Holder>;
  /** The addresses that stand in the columns of a first guardian. */
  firstGuardians: Set<string>;
}

/** The guardians whom a roster names, one for each address, so that brothers and sisters share them. */
export class GuardianBook {
  private readonly byAddress = new Map<string, NamedGuardian>();
  private readonly addressesByWard = new Map<string, Set<string>>();
  private readonly firstWardNames = new Map<string, string>();
  private linked = 0;

  constructor(private readonly setting: Setting) {}

  get toStore(): NamedGuardian[] {
    return [...this.byAddress.values()].filter(
      (guardian) => guardian.studentIds.length > 0 || guardian.invite || this.changesTo(guardian).length > 0,
    );
  }

  get counts(): GuardianCounts {
    const all = [...this.byAddress.values()];
    const known = all.filter(({ email }) => this.setting.holders.has(email));
    return {
      added: all.length - known.length,
      updated: known.filter((guardian) => this.changesTo(guardian).length > 0).length,
      linked: this.linked,
      invited: all.filter(({ invite }) => invite).length,
    };
  }

  has(email: string): boolean {
    return this.byAddress.has(email);
  }

  link(ward: Ward, mention: LineGuardian): Effect {
    const { email } = mention;
    const addresses = this.addressesOf(ward);
    if (addresses.has(email)) return this.update(mention);

    const problem = this.obstacleTo(ward, email, addresses);
    if (problem) {
      return {
        problem: sentences(msg('{guardian} is not linked.', { guardian: mention.name ?? email }), problem),
      };
    }

    const guardian = this.note(mention);
    const holder = this.setting.holders.get(email);
    guardian.mayBeStaff = Boolean(holder && hasRole(holder, ...STAFF_ROLES));
    if (email !== ward.newFirstGuardian || guardian.mayBeStaff) guardian.studentIds.push(ward.id);
    addresses.add(email);
    this.linked++;

    const sibling = this.firstWardNames.get(email);
    if (!sibling) this.firstWardNames.set(email, ward.name);
    const names = { guardian: holder?.name ?? guardian.name ?? email, student: ward.name, sibling };
    return {
      news: sibling
        ? msg('{guardian} becomes a guardian of {student} as well as {sibling}.', names)
        : msg('{guardian} becomes a guardian of {student}.', names),
      problem: holder?.unproven
        ? msg(
            'Whoever registered as {email} never proved it, so their password is cleared and an invitation is mailed.',
            { email },
          )
        : undefined,
    };
  }

  /** For someone who is a guardian already. */
  update(mention: LineGuardian): Effect {
    const noted = this.byAddress.get(mention.email);
    const before = noted ? this.changesTo(noted) : [];
    const guardian = this.note(mention);
    const changes = this.changesTo(guardian).filter((change) => !before.includes(change));
    if (changes.length === 0) return {};
    return {
      news: msg('New {details} for {guardian}.', {
        details: listOf(changes),
        guardian: guardian.name ?? guardian.email,
      }),
    };
  }

  /** Where lines differ on a name or a number, the first counts. */
  private note({ email, name, phone }: LineGuardian): NamedGuardian {
    const guardian = this.byAddress.get(email) ?? {
      email,
      studentIds: [],
      isFirst: this.setting.firstGuardians.has(email),
      mayBeStaff: false,
      invite: this.needsInvitation(email),
    };
    guardian.name ??= name;
    guardian.phone ??= phone;
    this.byAddress.set(email, guardian);
    return guardian;
  }

  private needsInvitation(email: string): boolean {
    const { actor, invites, holders } = this.setting;
    const holder = holders.get(email);
    if (!invites || !holder) return invites;
    const isReachable = holder.active && mayManage(actor, holder) && !hasRole(holder, ...STAFF_ROLES);
    return isReachable && !holder.hasPassword && !holder.usesSignOn && !holder.holdsMailedInvitation;
  }

  private changesTo(guardian: NamedGuardian): Text[] {
    const holder = this.setting.holders.get(guardian.email);
    if (!holder) return guardian.phone ? [DETAILS.phone] : [];
    const { name, phone } = holder.active ? changesToGuardian(this.setting.actor, holder, guardian) : {};
    return [...(name ? [DETAILS.name] : []), ...(phone ? [DETAILS.phone] : [])];
  }

  private addressesOf({ id, account, newFirstGuardian }: Ward): Set<string> {
    const kept = account?.guardianAddresses.filter(
      (email) => !newFirstGuardian || email !== account.guardianEmail,
    );
    const addresses = this.addressesByWard.get(id) ?? new Set(kept);
    this.addressesByWard.set(id, addresses);
    return addresses;
  }

  private obstacleTo(ward: Ward, email: string, addresses: Set<string>): Text | undefined {
    const { actor, holders, questions } = this.setting;
    if (ward.account?.formerGuardianAddresses.includes(email)) {
      return msg('They were unlinked or have a new address, so the guardians stay as they are.');
    }
    if (addresses.size >= MAX_GUARDIANS) {
      return msg(
        '{student} has {count, plural, one {# guardian} other {# guardians}}, the most that a student can have.',
        { student: ward.name, count: MAX_GUARDIANS },
      );
    }

    const holder = holders.get(email);
    if (!holder) return undefined;
    const refusal = refusalToLink(actor, holder);
    if (refusal) return refusal.text;
    if (!hasRole(holder, ...STAFF_ROLES) || confirmsStaffAsGuardian(holder.name, email, questions)) {
      return undefined;
    }
    return msg('A member of staff has this address. Answer the question about them to link them.');
  }
}
