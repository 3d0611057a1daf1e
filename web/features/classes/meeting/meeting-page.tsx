import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { PersonLabel } from '../../../ui/avatar';
import { Facts } from '../../../ui/facts';
import { formatCount, useFormat } from '../../../ui/format';
import { Item, ItemList } from '../../../ui/item-list';
import { LinkButton } from '../../../ui/link-button';
import { Empty } from '../../../ui/loaded';
import { Page, Section } from '../../../ui/page';
import { RecordPage } from '../../../ui/record-page';
import { SummaryTag } from '../../../ui/summary-tag';
import { JoinButton, MeetingStatusTag } from '../../../ui/timetable/meeting-item';
import { MeetingActions } from './actions';
import { MeetingFacts } from './meeting-facts';
import { useMeetingPageQuery, type MeetingPageQuery } from './meeting.generated';
import { SummaryButton } from './summary-button';

type Meeting = NonNullable<MeetingPageQuery['meeting']>;

export function MeetingPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useMeetingPageQuery({ variables: { id } });
  return (
    <RecordPage
      kind="Meeting"
      query={query}
      record={query.data?.meeting}
      back={{ to: '/calendar', label: 'Calendar' }}
    >
      {(meeting) => <MeetingView meeting={meeting} />}
    </RecordPage>
  );
}

function MeetingView({ meeting }: { meeting: Meeting }): ReactElement {
  const format = useFormat();
  const { students, summary } = meeting;
  return (
    <Page
      title={meeting.name}
      tags={<MeetingStatusTag status={meeting.status} />}
      back={{ to: `/calendar?date=${format.isoDay(meeting.start)}`, label: 'Calendar' }}
      actions={
        <>
          <JoinButton meeting={meeting} />
          <MeetingActions meeting={meeting} />
        </>
      }
    >
      <div className="columns">
        <div className="stack">
          <Section
            title="Meeting"
            actions={
              meeting.class && (
                <LinkButton size="small" to={`/classes/${meeting.class.id}`} text="All its dates" />
              )
            }
          >
            <MeetingFacts meeting={meeting} />
          </Section>
          <LastTime previous={meeting.briefing?.previous} />
        </div>
        <div className="stack">
          {summary && (
            <Section title="Summary">
              <div className="row spread">
                <SummaryTag summary={summary} />
                <SummaryButton meeting={meeting} />
              </div>
            </Section>
          )}
          <Section flush title={formatCount(students.length, 'student')}>
            {students.length === 0 && <Empty title="Nobody is enrolled on this day" />}
            <ItemList>
              {students.map((student) => (
                <Item key={student.id} title={<PersonLabel person={student} />} />
              ))}
            </ItemList>
          </Section>
        </div>
      </div>
    </Page>
  );
}

function LastTime({
  previous,
}: {
  previous: NonNullable<Meeting['briefing']>['previous'] | undefined;
}): ReactElement | null {
  const format = useFormat();
  if (!previous) return null;
  const prose = (text: string | null): ReactElement | null =>
    text ? <span className="prose">{text}</span> : null;
  return (
    <Section
      title="Last time"
      description={`${format.dateTime(previous.start)}, with ${previous.teacher.name}`}
    >
      <Facts
        facts={{
          Covered: prose(previous.covered),
          Homework: prose(previous.homework),
          'Staff note': prose(previous.staffNote),
        }}
      />
    </Section>
  );
}
