import { PeopleIcon } from '@blueprintjs/icons';
import { useEffect, type ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { wardHue } from '../../ui/family/wards';
import { Empty, Loaded, Skeleton } from '../../ui/feedback/loaded';
import { useNow } from '../../ui/hooks/use-now';
import { Section } from '../../ui/layout/page';
import { WardCard } from './ward-card';
import { useFamilyHomeQuery, useFamilyHomeworkQuery, type WardCardFragment } from './ward-cards.generated';

/** No event says that a meeting has ended. */
function useRefetchOnceEnded(wards: readonly WardCardFragment[] = []): void {
  const now = useNow();
  const refetch = useRefetch();
  const meetings = wards.flatMap((ward) => [ward.nextMeeting, ...ward.cancelledMeetings]);
  const oneHasEnded = meetings.some((meeting) => meeting && Date.parse(meeting.end) <= now);
  useEffect(() => {
    if (oneHasEnded) refetch(['wardOverviews']);
  }, [oneHasEnded, now, refetch]);
}

/** A guardian's home: one card for each child. */
export function WardCards(): ReactElement {
  const query = useFamilyHomeQuery({ context: BACKGROUND });
  const homework = useFamilyHomeworkQuery({ context: BACKGROUND });
  useRefetchOnceEnded(query.data?.wardOverviews);

  return (
    <Loaded query={query} skeleton={<Skeleton rows={4} />}>
      {({ wardOverviews }) => (
        <>
          {wardOverviews.length === 0 && (
            <Section>
              <Empty icon={<PeopleIcon />} title={t('None of your children is at the school now')} />
            </Section>
          )}
          {wardOverviews.map((ward, index) => (
            <WardCard key={ward.student.id} ward={ward} homework={homework} hue={wardHue(index)} />
          ))}
        </>
      )}
    </Loaded>
  );
}
