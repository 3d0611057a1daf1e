import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { isoInstant } from '../../platform/db/expressions';

const AVATAR_PATH = '/api/users/avatars/';

/** All that is told of someone to those who share a class or a thread with them. */
export const personShape = z
  .object({
    id: z.string(),
    name: z.string(),
    avatar: z.string().nullable(),
    lastActivity: z.string().nullable(),
  })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof personShape>;

export function avatarUrl(avatarId: string | null): string | null {
  return avatarId && AVATAR_PATH + avatarId;
}

const PERSON_JSON = sql`json_build_object(
  'id', person.id,
  'name', person.name,
  'avatar', ${sql.lit(AVATAR_PATH)} || person.avatar_id,
  'lastActivity', ${isoInstant('person.lastActivity')}
)`;

/** Embeds the person whom a column names. For a nullable column, use `personAt<Person | null>`. */
export function personAt<Result extends Person | null = Person>(column: string): RawBuilder<Result> {
  return sql`(select ${PERSON_JSON} from users as person where person.id = ${sql.ref(column)})`;
}

/** Embeds, by name, the people whose ids a subquery selects. */
export function peopleAmong(ids: RawBuilder<unknown>): RawBuilder<Person[]> {
  return sql`(
    select coalesce(json_agg(${PERSON_JSON} order by person.name, person.id), '[]')
    from users as person where person.id in (${ids})
  )`;
}
