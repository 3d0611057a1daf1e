import { useEffect, useMemo, useState } from 'react';
import { RequestError } from '../../../apollo/request-error';
import type { MeetingFilter } from '../../../apollo/schema.generated';
import { useViewer } from '../../../apollo/viewer';
import { useCalendarMeetingsQuery } from './calendar.generated';
import { daysShown, MONTH_PADDING_DAYS, rangeToFetch, type View } from './ranges';

const CACHE_LIFETIME_MS = 30_000;

/** When each range was last read from the server. A change drops a range from the cache sooner. */
const fetchedAt = new Map<string, number>();

function isFresh(key: string): boolean {
  for (const [other, time] of fetchedAt) if (Date.now() - time >= CACHE_LIFETIME_MS) fetchedAt.delete(other);
  return fetchedAt.has(key);
}

function isTooMany(error: unknown): boolean {
  if (!(error instanceof RequestError)) return false;
  // A filter that is not valid has the same code, but names its field.
  return error.code === 'BAD_USER_INPUT' && Object.keys(error.fields).length === 0;
}

interface CalendarMeetings {
  query: ReturnType<typeof useCalendarMeetingsQuery>;
  /** False where a large school's month is over the limit with its neighbouring days, and is shown without. */
  padded: boolean;
  /** Over the limit even so. */
  tooMany: boolean;
}

export function useCalendarMeetings(view: View, day: string, filter: MeetingFilter): CalendarMeetings {
  const { timeZone } = useViewer();
  const days = daysShown(view, day);
  const month = JSON.stringify([days, filter]);
  const [crowdedMonth, setCrowdedMonth] = useState<string>();
  const padded = view === 'month' && month !== crowdedMonth;

  const variables = { ...rangeToFetch(days, timeZone, padded ? MONTH_PADDING_DAYS : 0), filter };
  const key = JSON.stringify(variables);
  const cached = useMemo(() => isFresh(key), [key]);
  const query = useCalendarMeetingsQuery({
    variables,
    fetchPolicy: cached ? 'cache-first' : 'cache-and-network',
    context: { explains: isTooMany },
  });

  const { loading, error } = query;
  const tooMany = isTooMany(error);
  if (padded && tooMany) setCrowdedMonth(month);
  useEffect(() => {
    if (!cached && !loading && !error) fetchedAt.set(key, Date.now());
  }, [key, cached, loading, error]);

  return { query, padded, tooMany };
}
