import type { Request } from 'express';
import { sql, type RawBuilder } from 'kysely';
import type { Caller, Credential } from '../../platform/access/caller';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { unauthenticated } from '../../platform/refusals';
import { hashSecret } from '../../platform/secrets';
import { readCookies } from './cookies';

type Proof = { accessKey: string } | { refreshKey: string } | { token: string } | { credentialId: string };

const WARD_IDS = sql`case when 'GUARDIAN' = any(users.roles) then array(
  select ward.id::text from guardianships join users as ward on ward.id = student_id and ward.active
  where guardian_id = users.id
) else '{}' end`;
const ACTOR_COLUMNS = sql`users.id, users.name, users.roles, users.time_zone, ${WARD_IDS} as ward_ids, to_json(school) as school`;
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

export async function authenticateLogin(db: Db, now: string, request: Request): Promise<Caller> {
  const { accessKey } = readCookies(request);
  const caller = accessKey && (await findCaller(db, now, { accessKey }));
  if (!caller) throw unauthenticated();
  return caller;
}
