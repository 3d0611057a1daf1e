import { errorCode, StorageError } from '../api/platform/db/errors';

/** Something that the operator can put right. The message is one line that says how. */
export class UsageError extends Error {}

const FILE_FAILURES = ['EACCES', 'EPERM', 'EROFS', 'ENOENT', 'ENOTDIR', 'EISDIR', 'EEXIST', 'ENOSPC'];

/** One line for what an operator can mend, and the stack for what may be a bug. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isExpected =
    error instanceof UsageError ||
    error instanceof StorageError ||
    FILE_FAILURES.includes(errorCode(error) ?? '');
  return isExpected ? error.message : (error.stack ?? error.message);
}
