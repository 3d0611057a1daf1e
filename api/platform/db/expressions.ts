import { sql, type RawBuilder } from 'kysely';

/** `column = any(ids)`: one parameter however many ids there are, and valid for none. */
export function isAnyOf(column: string, ids: readonly string[]): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(column)} = any(${ids}::uuid[])`;
}

/** Spaces and commas, the Arabic and the Japanese included, so that "Wren, Oda" finds Oda Wren. */
const BETWEEN_WORDS = /[\s,،、]+/;

export function wordsOfSearch(search: string): string[] {
  const words = search.normalize('NFKC').split(BETWEEN_WORDS).filter(Boolean);
  return words.length > 0 ? [...new Set(words)] : [search.trim()];
}

/**
 * The one rule for searching text: each word of the search occurs in it, in any order, whatever the case, accents,
 * vowel marks and width (the database's `fold_text`). `%` and `_` stand for themselves.
 *
 * Give it a column, as in `containsText('users.name', search)`, or any text expression, such as
 * sql`concat_ws(' ', name, level)` to let the words be spread over two columns. A trigram index on
 * `fold_text(column)` serves it. `matchesSearch` and `foldText` in web/ui/search-text.ts do the same on screen.
 */
export function containsText(text: string | RawBuilder<unknown>, search: string): RawBuilder<boolean> {
  const folded = sql`fold_text(${typeof text === 'string' ? sql.ref(text) : text})`;
  const conditions = wordsOfSearch(search).map((word) => {
    // Escaped after folding, which can itself produce a % or a backslash.
    const literal = sql`regexp_replace(fold_text(${word}), '[\\\\%_]', '\\\\\\&', 'g')`;
    return sql`${folded} like '%' || ${literal} || '%'`;
  });
  return sql<boolean>`(${sql.join(conditions, sql` and `)})`;
}

/** An instant inside a JSON value, spelled as the driver spells a plain column. */
export function isoInstant<Result extends string | null = string>(column: string): RawBuilder<Result> {
  return sql<Result>`to_char(${sql.ref(column)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
