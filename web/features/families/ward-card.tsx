import type { CSSProperties, ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../language/t';
import { useFormat } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { MeetingItem } from '../../ui/timetable/meeting-item';
import { DueHomework, type FamilyHomework } from './due-homework';
import type { LastCoveredFragment, WardCardFragment } from './ward-cards.generated';
import { Excerpt, Nothing, Part } from './ward-parts';
import './ward-card.css';

interface WardCardProps {
  ward: WardCardFragment;
  homework: FamilyHomework;
  hue: number;
}

export function WardCard({ ward, homework, hue }: WardCardProps): ReactElement {
  const { student, nextMeeting, cancelledMeetings, lastSummary } = ward;
  return (
    <div className="ward-card" style={{ '--hue': hue } as CSSProperties}>
      <Section
        flush
        title={student.name}
        actions={<Link to={`/calendar?child=${student.id}`}>{t('Calendar')}</Link>}
      >
        <Part title={t('Next class')}>
          <ItemList>
            {cancelledMeetings.map((meeting) => (
              <MeetingItem key={meeting.id} meeting={meeting} hideBatch childId={student.id} />
            ))}
            {nextMeeting ? (
              <MeetingItem meeting={nextMeeting} hideBatch childId={student.id} />
            ) : (
              <Nothing text={t('None is booked')} />
            )}
          </ItemList>
        </Part>
        <Part title={t('Homework due')}>
          <DueHomework query={homework} studentId={student.id} />
        </Part>
        <Part title={t('Covered last')}>
          <ItemList>
            {lastSummary ? <LastCovered summary={lastSummary} /> : <Nothing text={t('Nothing yet')} />}
          </ItemList>
        </Part>
        <Part title={t('Attendance, last 30 days')}>
          <ItemList>
            <Attendance ward={ward} />
          </ItemList>
        </Part>
      </Section>
    </div>
  );
}

function LastCovered({ summary }: { summary: LastCoveredFragment }): ReactElement {
  const format = useFormat();
  const { id, covered, chapters, meeting } = summary;
  const titles = chapters.map(({ chapter }) => chapter.title).join(', ');
  return (
    <Item
      to={`/summaries/${id}`}
      title={<Excerpt text={covered || titles || meeting.name} />}
      detail={`${meeting.name} · ${format.dayLabel(meeting.start)}`}
    />
  );
}

function Attendance({ ward }: { ward: WardCardFragment }): ReactElement {
  const { from, until, attended, absent, excused } = ward.attendance;
  const total = attended + absent + excused;
  if (total === 0) return <Nothing text={t('No classes recorded')} />;

  const missed = [
    absent > 0 && t('{absent} absent', { absent }),
    excused > 0 && t('{excused} excused', { excused }),
  ];
  return (
    <Item
      to={`/reports/attendance?studentId=${ward.student.id}&from=${from}&until=${until}`}
      title={t('Came to {attended} of {count, plural, one {# class} other {# classes}}', {
        attended,
        count: total,
      })}
      detail={missed.filter(Boolean).join(' · ')}
    />
  );
}
