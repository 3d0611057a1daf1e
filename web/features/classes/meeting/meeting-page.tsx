import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { MeetingAbsences } from '../../../ui/absences/meeting-absences';
import { Avatar } from '../../../ui/display/avatar';
import { Facts } from '../../../ui/display/facts';
import { Empty } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Page, Section } from '../../../ui/layout/page';
import { RecordPage } from '../../../ui/layout/record-page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { JoinButton, MeetingStatusTag } from '../../../ui/timetable/meeting-item';
import { MeetingActions } from './actions';
import { MeetingFacts } from './meeting-facts';
import { useMeetingPageQuery, type MeetingPageQuery } from './meeting.generated';
import { SummaryButton } from './summary-button';

type Meeting = NonNullable<MeetingPageQuery['meeting']>;

export function MeetingPage(): ReactElement {
  const { id = '' } = useParams();
  const { plain } = useFormat();
  const query = useMeetingPageQuery({ variables: { id } });
  return (
    <RecordPage
      kind={plain ? t('Class') : t('Meeting')}
      notFound={plain ? t('This class was not found') : t('This meeting was not found')}
      query={query}
      record={query.data?.meeting}
      back={{ to: '/calendar', label: t('Calendar') }}
    >
      {(meeting) => <MeetingView meeting={meeting} />}
    </RecordPage>
  );
}

function MeetingView({ meeting }: { meeting: Meeting }): ReactElement {
  const format = useFormat();
  return (
    <Page
      title={meeting.name}
      tags={<MeetingStatusTag status={meeting.status} />}
      back={{ to: `/calendar?date=${format.isoDay(meeting.start)}`, label: t('Calendar') }}
      actions={
        <>
          <JoinButton meeting={meeting} />
          <SummaryButton meeting={meeting} />
          <MeetingActions meeting={meeting} />
        </>
      }
    >
      <div className="columns">
        <div className="stack">
          <Section
            title={format.plain ? t('Class') : t('Meeting')}
            actions={
              meeting.class && (
                <LinkButton size="small" to={`/classes/${meeting.class.id}`} text={t('All its dates')} />
              )
            }
          >
            <div className="stack">
              <MeetingFacts meeting={meeting} />
              <MeetingAbsences meetingId={meeting.id} />
            </div>
          </Section>
          <LastTime previous={meeting.briefing?.previous} />
        </div>
        <Students students={meeting.students} />
      </div>
    </Page>
  );
}

function Students({ students }: Pick<Meeting, 'students'>): ReactElement {
  const seesPeople = useViewer().can('USERS_LIST');
  return (
    <Section
      flush
      title={t('{count, plural, one {# student} other {# students}}', { count: students.length })}
    >
      {students.length === 0 && <Empty title={t('Nobody is enrolled on this day')} />}
      <ItemList>
        {students.map((student) => (
          <Item
            key={student.id}
            start={<Avatar person={student} />}
            title={student.name}
            to={seesPeople ? `/people/${student.id}` : undefined}
          />
        ))}
      </ItemList>
    </Section>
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
      title={t('Last time')}
      description={t('{when}, with {teacher}', {
        when: format.dateTime(previous.start),
        teacher: previous.teacher.name,
      })}
    >
      <Facts
        facts={{
          [t('Covered')]: prose(previous.covered),
          [t('Homework')]: prose(previous.homework),
          [t('Staff note')]: prose(previous.staffNote),
        }}
      />
    </Section>
  );
}
