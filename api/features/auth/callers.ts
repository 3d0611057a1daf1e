import { sql, type RawBuilder } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { hashSecret } from '../../platform/secrets';
import { MINUTE, shift } from '../../platform/time';

/** The login or API token that a request came with. */
export interface Credential {
  id: string;
  kind: 'login' | 'token';
  readOnly: boolean;
  expiresAt: string | null;
  /** The event log's head when it was checked: every revocation up to there is already accounted for. */
  checkedAt: number;
}

export interface Caller {
  actor: Actor;
  credential: Credential;
}

type Proof = { accessKey: string } | { refreshKey: string } | { token: string } | { credentialId: string };

const ACTOR_COLUMNS = sql`users.id, users.name, users.roles, users.time_zone, to_json(school) as school`;
const LOGINS = sql`select id, user_id, 'login' as kind, false as read_only, expires_at from logins`;
const TOKENS = sql`select id, user_id, 'token' as kind, read_only, expires_at from api_tokens`;

/** Read afresh for every request, so that a change of roles or a revocation counts at once on every node. */
export async function findCaller(db: Db, now: string, proof: Proof): Promise<Caller | undefined> {
  const { rows } = await sql<Actor & Omit<Credential, 'id'> & { credentialId: string }>`
    select ${ACTOR_COLUMNS}, credential.id as credential_id, kind, read_only, expires_at,
      (select position from event_counter) as checked_at
    from (${credentialsProvenBy(proof, now)}) as credential
    join users on users.id = credential.user_id and users.active
    cross join school
    where expires_at is null or expires_at > ${now}
  `.execute(db);
  if (!rows[0]) return undefined;
  const { credentialId, kind, readOnly, expiresAt, checkedAt, ...actor } = rows[0];
  return { actor, credential: { id: credentialId, kind, readOnly, expiresAt, checkedAt } };
}

/** For work done in someone's name without a login, such as their calendar feed. */
export async function findActor(db: Db, userId: string): Promise<Actor | undefined> {
  const { rows } = await sql<Actor>`
    select ${ACTOR_COLUMNS} from users cross join school where users.id = ${userId} and users.active
  `.execute(db);
  return rows[0];
}

function credentialsProvenBy(proof: Proof, now: string): RawBuilder<unknown> {
  if ('token' in proof) return sql`${TOKENS} where secret_hash = ${hashSecret(proof.token)}`;
  if ('refreshKey' in proof) return sql`${LOGINS} where refresh_hash = ${hashSecret(proof.refreshKey)}`;
  if ('accessKey' in proof) {
    return sql`${LOGINS} where id = (
      select login_id from access_keys where hash = ${hashSecret(proof.accessKey)} and expires_at > ${now}
    )`;
  }
  return sql`${LOGINS} where id = ${proof.credentialId} union all ${TOKENS} where id = ${proof.credentialId}`;
}

/** Kept to the minute, so that a busy token's reads do not each become a write to disk. */
export async function noteTokenUse(db: Db, now: string, tokenId: string): Promise<void> {
  await db
    .updateTable('apiTokens')
    .set({ lastUsedAt: now })
    .where('id', '=', tokenId)
    .where(sql<boolean>`coalesce(last_used_at < ${shift(now, -MINUTE)}, true)`)
    .execute();
}
