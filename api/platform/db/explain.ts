import pg from 'pg';
import { errorCode, isUnavailable, READ_ONLY_STATE, StorageError } from './errors';

const CONNECT_CURES: [symptom: RegExp, cure: string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT/,
    "If a private CA signed the server's certificate, add sslrootcert=/path/to/ca.pem to the URL's query.",
  ],
  [/ERR_TLS_CERT_ALTNAME_INVALID/, "Use a host name that the server's certificate lists."],
  [/no encryption|SSL required/, "If the server requires TLS, add sslmode=verify-full to the URL's query."],
  [/^ENOENT/, 'Check the paths in the URL, such as sslrootcert.'],
  [/unsupported startup parameter/, 'A pooler refuses this parameter: remove it from the URL.'],
];

const INSUFFICIENT_PRIVILEGE = '42501';
const NO_SCHEMA = '3F000';

export function explainConnectFailure(error: unknown): StorageError {
  const reason = (error instanceof Error && error.message) || errorCode(error);
  const [, cure = ''] =
    CONNECT_CURES.find(([symptom]) => symptom.test(`${errorCode(error)} ${reason}`)) ?? [];
  const message = `Cannot connect to the database in DATABASE_URL: ${reason}. ${cure}`;
  return new StorageError(message.trimEnd(), { cause: error });
}

/** One line for a failure that lies in how the database is set up or in its state. Undefined for any other. */
export function explainDatabaseFailure(error: Error): string | undefined {
  const cure = error instanceof pg.DatabaseError ? cureFor(error) : undefined;
  if (cure) return `The database refused: ${error.message}. ${cure}`;
  return isUnavailable(error) ? `The database is not available: ${error.message}` : undefined;
}

function cureFor({ code, message }: pg.DatabaseError): string | undefined {
  if (code === INSUFFICIENT_PRIVILEGE || code === NO_SCHEMA) {
    return 'The role in DATABASE_URL must own the database and its tables. Connect as their owner, or for a new database have an administrator run: ALTER DATABASE name OWNER TO role;';
  }
  if (code === READ_ONLY_STATE) {
    return 'DATABASE_URL must lead to the primary server, not a standby, and the embedded database needs free disk space.';
  }
  if (/^extension .* is not available|^could not open extension control file/.test(message)) {
    return "Install PostgreSQL's contrib package on the server.";
  }
  if (/^collation .* does not exist/.test(message)) {
    return 'Use a UTF-8 database on a server that is built with ICU.';
  }
  if (/^could not (extend|write|fsync|create) /.test(message)) {
    return 'Check the free space and the limit on file size where the database is kept.';
  }
  return undefined;
}
