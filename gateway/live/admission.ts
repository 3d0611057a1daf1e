import type { Logger } from 'pino';
import { hasCode } from '../errors';
import { LIMITS } from '../limits';
import type { SchemaAccess } from '../rest/api.generated';
import type { Caller } from '../rest/caller';
import { RestClient } from '../rest/client';
import type { Transport } from '../rest/upstream';
import { CLOSE, type CloseReason, type Connection } from './connection';
import { Groups } from './groups';

const HEADER_VALUE = /^[\x20-\x7e]{1,1000}$/;

interface Revocation {
  position: number;
  userIds: string[];
  credentialIds: string[];
}

/** Finds out whose each socket is, and closes it when that login or token ends. */
export class Admission {
  private readonly byUser = new Groups<Connection>();
  /** For each socket being checked, the revocations that have passed since the check began. */
  private readonly checks = new Set<Revocation[]>();

  constructor(
    private readonly upstream: Transport,
    private readonly logger: Logger,
    private readonly clock: () => Date,
  ) {}

  /** Closes the socket where it is refused. */
  async admit(connection: Connection, params: Record<string, unknown> = {}): Promise<void> {
    const passed: Revocation[] = [];
    this.checks.add(passed);
    try {
      const caller = withCredentials(connection.caller, params);
      if (!caller) return connection.close(CLOSE.refused);
      const access = await new RestClient(this.upstream, caller).get('/api/authentication/access');
      // The api may have answered just before a revocation that reached this gateway first.
      if (passed.some((revocation) => covers(revocation, access))) return connection.close(CLOSE.accessEnded);
      this.register(connection, access);
    } catch (error) {
      const reason = reasonFor(error);
      if (reason === CLOSE.unavailable) {
        this.logger.error(
          { requestId: connection.caller['x-request-id'], err: error },
          'A socket could not be checked',
        );
      }
      connection.close(reason);
    } finally {
      this.checks.delete(passed);
    }
  }

  release(connection: Connection): void {
    if (connection.access) this.byUser.remove(connection.access.userId, connection);
  }

  revoke(revocation: Revocation): void {
    for (const passed of this.checks) passed.push(revocation);
    for (const connection of this.byUser.all()) {
      if (connection.access && covers(revocation, connection.access)) connection.close(CLOSE.accessEnded);
    }
  }

  private register(connection: Connection, access: SchemaAccess): void {
    if (!connection.open) return;
    if (this.byUser.get(access.userId).length >= LIMITS.socketsPerPerson) {
      return connection.close(CLOSE.tooMany);
    }
    connection.access = access;
    // Later calls name the credential by its id, so the cookie or token need not stay in memory.
    const { 'x-request-id': requestId, 'x-classwire-client-address': address = '' } = connection.caller;
    connection.caller = { 'x-request-id': requestId, 'x-classwire-client-address': address };
    this.byUser.add(access.userId, connection);
    if (access.expiresAt) connection.closeAt(Date.parse(access.expiresAt), this.clock);
  }
}

/** A browser always sends Origin when it opens a socket. Without one, the cookies are ignored. */
function withCredentials(caller: Caller, params: Record<string, unknown>): Caller | undefined {
  const result = { ...caller };
  if (!caller.origin) delete result.cookie;
  const authorization = params.authorization ?? params.Authorization;
  if (authorization == null) return result;
  if (typeof authorization !== 'string' || !HEADER_VALUE.test(authorization)) return undefined;
  return { ...result, authorization };
}

/** A revocation from before the access check is ignored: the api's answer already reflects it. */
function covers({ position, userIds, credentialIds }: Revocation, access: SchemaAccess): boolean {
  if (position <= access.logPosition) return false;
  return userIds.includes(access.userId) || credentialIds.includes(access.credentialId);
}

function reasonFor(error: unknown): CloseReason {
  if (hasCode(error, 'UNAUTHENTICATED', 'FORBIDDEN')) return CLOSE.refused;
  return hasCode(error, 'RATE_LIMITED') ? CLOSE.rateLimited : CLOSE.unavailable;
}
