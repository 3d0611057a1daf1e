import { sql } from 'kysely';
import { msg, type Text } from '../../../../../languages/server';
import { TEACHING_ROLES, hasRole, type Role } from '../../../../platform/access/roles';
import type { Db } from '../../../../platform/db/database';
import { groupBy } from '../../../../platform/group-by';
import { badInput } from '../../../../platform/refusals';
import { nameKey } from '../../../../platform/sheets/cells';
import { quote } from '../../../../platform/sheets/report';
import type { MoneyKind } from '../../tables';

export interface Named {
  id: string;
  name: string;
}

export interface Payee extends Named {
  roles: Role[];
}

export function kindsOf(person: Payee): MoneyKind[] {
  return [
    ...(hasRole(person, 'STUDENT') ? ['FEE' as const] : []),
    ...(hasRole(person, ...TEACHING_ROLES) ? ['PAY' as const] : []),
  ];
}

/** The people and batches that a file of rates could mean. Each look-up finds exactly one, or refuses the line. */
export class Names {
  private constructor(
    private readonly people: Map<string, { person: Payee }[]>,
    private readonly batches: Map<string, (Named & { archived: boolean })[]>,
  ) {}

  static async read(db: Db, texts: readonly string[]): Promise<Names> {
    const lowered = sql`(select lower(text) from unnest(${texts}::text[]) as text)`;
    const people = await db
      .selectFrom('users')
      .select(['id', 'name', 'roles', 'email', 'externalId'])
      .where('anonymisedAt', 'is', null)
      .where(
        sql<boolean>`(email in ${lowered} or lower(external_id) in ${lowered} or lower(name) in ${lowered})`,
      )
      .execute();
    const keyed = people.flatMap((person) => {
      const keys = [person.email, person.externalId, person.name].flatMap((text) =>
        text ? nameKey(text) : [],
      );
      return [...new Set(keys)].map((key) => ({ key, person }));
    });
    const batches = await db.selectFrom('batches').select(['id', 'name', 'archived']).execute();
    return new Names(
      groupBy(keyed, ({ key }) => key),
      groupBy(batches, ({ name }) => nameKey(name)),
    );
  }

  /** By address, id or name. */
  person(text: string, kind: MoneyKind | undefined): Payee {
    const fits = (person: Payee): boolean => kindsOf(person).some((own) => own === (kind ?? own));
    const [person, namesake] = (this.people.get(nameKey(text)) ?? [])
      .map((found) => found.person)
      .filter(fits);
    if (!person) throw badInput(nobodyIs(quote(text), kind));
    if (namesake) {
      throw badInput(
        msg('{text} could be several people. Give their email address or id.', { text: quote(text) }),
      );
    }
    return person;
  }

  batch(text: string): Named {
    const all = this.batches.get(nameKey(text)) ?? [];
    const current = all.filter(({ archived }) => !archived);
    const [batch, twin] = current.length > 0 ? current : all;
    if (!batch) throw badInput(msg('No batch is called {text}.', { text: quote(text) }));
    if (twin) throw badInput(msg('Several batches are called {text}.', { text: quote(text) }));
    return batch;
  }
}

function nobodyIs(text: string, kind: MoneyKind | undefined): Text {
  if (kind === 'FEE') return msg('No student has the address, id or name {text}.', { text });
  if (kind === 'PAY') return msg('No teacher has the address, id or name {text}.', { text });
  return msg('No student or teacher has the address, id or name {text}.', { text });
}
