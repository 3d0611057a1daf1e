import { CalendarIcon } from '@blueprintjs/icons';
import { useEffect, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { Empty, Loaded, Skeleton } from '../../ui/feedback/loaded';
import { useFormat } from '../../ui/format';
import { useNow } from '../../ui/hooks/use-now';
import { LinkButton } from '../../ui/inputs/link-button';
import { Section } from '../../ui/layout/page';
import { ItemList } from '../../ui/lists/item-list';
import { MeetingItem } from '../../ui/timetable/meeting-item';
import type { ComingMeetingFragment } from '../../ui/timetable/timetable.generated';
import { type NextClassesQuery, useNearClockChangesQuery, useNextClassesQuery } from './home-cards.generated';

const PARTICIPANT_ROLES = ['STUDENT', 'TEACHER', 'SUPER_TEACHER', 'COORDINATOR'];

/** The next few that are going ahead, and among them those that someone might otherwise turn up to. */
function withCancelled({ upcomingMeetings, cancelled }: NextClassesQuery): ComingMeetingFragment[] {
  const ahead = upcomingMeetings.nodes;
  const last = upcomingMeetings.pageInfo.hasNextPage ? ahead.at(-1) : undefined;
  const among = cancelled.nodes.filter(({ id, start }) => {
    const isListed = ahead.some((meeting) => meeting.id === id);
    return !isListed && (!last || start <= last.start);
  });
  return [...ahead, ...among].sort((one, other) => Date.parse(one.start) - Date.parse(other.start));
}

export function NextClassesCard(): ReactElement {
  const viewer = useViewer();
  const mine = viewer.roles.some((role) => PARTICIPANT_ROLES.includes(role));
  const query = useNextClassesQuery({ variables: { mine }, context: BACKGROUND });

  // No event says that a meeting has ended.
  const now = useNow();
  const refetch = useRefetch();
  const meetings = query.data ? withCancelled(query.data) : [];
  const oneHasEnded = meetings.some((meeting) => Date.parse(meeting.end) <= now);
  useEffect(() => {
    if (oneHasEnded) refetch(['upcomingMeetings']);
  }, [oneHasEnded, now, refetch]);

  const addClass = viewer.can('TIMETABLE_MANAGE') && <LinkButton to="/classes/new" text={t('Add class')} />;
  return (
    <Section flush title={t('Next classes')} actions={<Link to="/calendar">{t('Calendar')}</Link>}>
      <Loaded query={query} skeleton={<Skeleton rows={3} />}>
        {() =>
          meetings.length === 0 ? (
            <Empty icon={<CalendarIcon />} title={t('No classes coming up')} action={addClass} />
          ) : (
            <ItemList>
              {meetings.map((meeting) => (
                <MeetingItem key={meeting.id} meeting={meeting} />
              ))}
            </ItemList>
          )
        }
      </Loaded>
    </Section>
  );
}

export function ClockChangeCard(): ReactElement | null {
  const format = useFormat();
  const changes = useNearClockChangesQuery({ context: BACKGROUND }).data?.clockChanges ?? [];
  const [first] = changes;
  if (!first) return null;

  const people = new Set(changes.flatMap((change) => change.people.map((person) => person.id)));
  return (
    <Section title={t('Clocks change soon')} actions={<Link to="/cover?tab=clocks">{t('See who')}</Link>}>
      <p>
        {t(
          'From {date}, class times move for {count, plural, one {# person} other {# people}} who live in another time zone than their class.',
          { date: format.date(first.at), count: people.size },
        )}
      </p>
    </Section>
  );
}
