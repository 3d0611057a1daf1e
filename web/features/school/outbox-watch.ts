import { BACKGROUND } from '../../apollo/request-link';
import { useOutboxWatchQuery, type OutboxPauseFragment } from './outbox-watch.generated';

const POLL_MS = 60_000;

/** Polled, as no event tells of what happens between the api and the mail server. */
export function useWatchedOutbox(): OutboxPauseFragment | undefined {
  const { data } = useOutboxWatchQuery({
    context: BACKGROUND,
    pollInterval: POLL_MS,
    skipPollAttempt: () => document.hidden,
  });
  return data?.outbox;
}

export function usePausedMailCount(): number | undefined {
  const outbox = useWatchedOutbox();
  return outbox?.pause ? outbox.queued : undefined;
}
