import type { EventWriter } from './live-events';
import { streamShape, type Stream } from './protocol';

/** Tells people who gained or lost something to query again. No replay crosses this point for them. */
export function resetStreams(
  tx: EventWriter,
  userIds: readonly string[],
  streams: readonly Stream[] = streamShape.options,
): void {
  if (userIds.length === 0) return;
  for (const stream of streams) tx.emit({ stream, type: 'Reset', payload: {}, audience: userIds });
}

/** Closes, on every node, all sockets of these people and those opened with these logins or tokens. */
export function closeSockets(
  tx: EventWriter,
  { userIds = [], credentialIds = [] }: { userIds?: readonly string[]; credentialIds?: readonly string[] },
): void {
  if (userIds.length === 0 && credentialIds.length === 0) return;
  tx.emit({ stream: 'access', type: 'Revocation', payload: { credentialIds }, audience: userIds });
}
