import { StorageError } from '../api/platform/db/errors';
import { explainDatabaseFailure } from '../api/platform/db/explain';

/** Something that the operator can put right. The message is one line that says how. */
export class UsageError extends Error {}

/** One line for what an operator can mend, and the stack for what may be a bug. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof UsageError || error instanceof StorageError) return error.message;
  // Node names the system call on every error that comes from the operating system: a full disk, a missing right.
  const fromSystem = 'syscall' in error ? error.message : undefined;
  return explainDatabaseFailure(error) ?? fromSystem ?? error.stack ?? error.message;
}
