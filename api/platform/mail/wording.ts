import type { Language } from '../../../languages/list';
import { joined, msg, type Message, type Text } from '../../../languages/server';
import type { Db } from '../db/database';
import { isAnyOf } from '../db/expressions';

/** The language in which to write to each of some people. */
export async function readLanguages(
  db: Db,
  userIds: readonly string[],
): Promise<(userId: string) => Language> {
  const people = await db
    .selectFrom('users')
    .select(['id', 'language'])
    .where(isAnyOf('id', userIds))
    .where('language', '<>', 'en')
    .execute();
  const languages = new Map(people.map(({ id, language }) => [id, language]));
  return (userId) => languages.get(userId) ?? 'en';
}

export function greeting(name: string | null): Message {
  return name ? msg('Hello {name},', { name }) : msg('Hello,');
}

/** A line for each item up to the limit, and one that counts the rest. */
export function bulleted(items: readonly Text[], limit: number): Text {
  const count = items.length - limit;
  const listed = count > 0 ? [...items.slice(0, limit), msg('and {count} more', { count })] : items;
  return joined(
    listed.map((item) => joined(['-', item], ' ')),
    '\n',
  );
}
