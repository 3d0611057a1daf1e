import { sql, type RawBuilder } from 'kysely';

/** `column = any(ids)`: one parameter however many ids there are, and valid for none. */
export function isAnyOf(column: string, ids: readonly string[]): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(column)} = any(${ids}::uuid[])`;
}

/** A search that ignores case and accents, and takes `%` and `_` as the characters that they are. */
export function containsText(column: string, search: string): RawBuilder<boolean> {
  const folded = (text: unknown): RawBuilder<string> =>
    sql`lower(unaccent(${text}::text) collate "und-x-icu")`;
  return sql<boolean>`strpos(${folded(sql.ref(column))}, ${folded(search.trim())}) > 0`;
}

/** An instant inside a JSON value, spelled as the driver spells a plain column. */
export function isoInstant<Result extends string | null = string>(column: string): RawBuilder<Result> {
  return sql<Result>`to_char(${sql.ref(column)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
