import { sql } from 'kysely';
import type { Db } from '../../../platform/db/database';

/** So that one message cannot write a row for each member of a large group. */
const MAX_MENTIONS = 20;
const AT_SIGN = /(?<![\p{L}\p{N}])@(?=\p{L})/gu;
const WORD_GOES_ON = /^[\p{L}\p{N}]/u;

interface Member {
  id: string;
  name: string;
}

/** The members whom a text names after an @: in full, or by a first name that no other member has. */
export async function mentionedIds(db: Db, threadId: string, text: string): Promise<string[]> {
  const lowered = text.toLowerCase();
  const mentions = [...lowered.matchAll(AT_SIGN)]
    .slice(0, MAX_MENTIONS)
    .map(({ index }) => lowered.slice(index + 1));
  if (mentions.length === 0) return [];

  const candidates = await db
    .selectFrom('threadMembers')
    .innerJoin('users', 'users.id', 'threadMembers.userId')
    .select(['users.id', 'users.name'])
    .where('threadId', '=', threadId)
    .where(
      sql<boolean>`strpos(${lowered}, '@' || lower(split_part(users.name, ' ', 1) collate "und-x-icu")) > 0`,
    )
    .execute();
  const members = candidates
    .map(({ id, name }) => ({ id, name: name.toLowerCase() }))
    .sort((one, other) => other.name.length - one.name.length);
  return mentions.flatMap((mention) => memberNamed(mention, members)?.id ?? []);
}

function memberNamed(mention: string, longestFirst: readonly Member[]): Member | undefined {
  const startsWith = (name: string): boolean =>
    mention.startsWith(name) && !WORD_GOES_ON.test(mention.slice(name.length));
  const namedInFull = longestFirst.find(({ name }) => startsWith(name));
  if (namedInFull) return namedInFull;
  const byFirstName = longestFirst.filter(({ name }) => startsWith(name.split(' ')[0] ?? name));
  return byFirstName.length === 1 ? byFirstName[0] : undefined;
}
