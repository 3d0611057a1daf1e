import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import type { PersonSectionProps } from '../../feature';
import { t } from '../../language/t';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { addDays, formatIn } from '../../ui/format';
import { HomeworkList } from '../../ui/homework/homework-list';
import { useHomeworkLinesQuery } from '../../ui/homework/homework.generated';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { MeetingItem } from '../../ui/timetable/meeting-item';
import { useOwnBatchesNote } from '../../ui/timetable/own-batches';
import { useStudentAttendanceQuery, useStudentMeetingsQuery } from './sections.generated';

const ATTENDANCE_DAYS = 90;

export function NextMeetings({ person }: PersonSectionProps): ReactElement {
  const query = useStudentMeetingsQuery({ variables: { studentId: person.id } });
  return (
    <Section flush title={t('Next classes')}>
      <Loaded query={query} skeleton={<Skeleton rows={3} />}>
        {({ upcomingMeetings: { nodes } }) => (
          <ItemList>
            {nodes.length === 0 && <li className="item muted">{t('None is booked')}</li>}
            {nodes.map((meeting) => (
              <MeetingItem key={meeting.id} meeting={meeting} />
            ))}
          </ItemList>
        )}
      </Loaded>
    </Section>
  );
}

export function RecentHomework({ person }: PersonSectionProps): ReactElement {
  const query = useHomeworkLinesQuery({
    variables: { filter: { studentId: person.id }, order: 'NEWEST_FIRST', first: 5 },
  });
  return (
    <Section flush title={t('Latest homework')} description={useOwnBatchesNote()}>
      <Loaded query={query} skeleton={<Skeleton rows={3} />}>
        {({ homework: { nodes } }) =>
          nodes.length > 0 ? (
            <HomeworkList items={nodes} />
          ) : (
            <div className="item muted">{t('None has been set')}</div>
          )
        }
      </Loaded>
    </Section>
  );
}

export function RecentAttendance({ person }: PersonSectionProps): ReactElement {
  const until = formatIn(useViewer().school.timeZone).isoDay();
  const period = { from: addDays(until, 1 - ATTENDANCE_DAYS), until };
  const query = useStudentAttendanceQuery({ variables: { studentId: person.id, period } });
  const marksIn = (batchId: string): string =>
    `/reports/attendance/rows?${new URLSearchParams({ ...period, studentId: person.id, batchId }).toString()}`;

  return (
    <Section
      flush
      title={t('Attendance, last {attendanceDays} days', { attendanceDays: ATTENDANCE_DAYS })}
      description={useOwnBatchesNote()}
    >
      <Loaded query={query} skeleton={<Skeleton rows={1} />}>
        {({ attendanceByStudent: { nodes } }) => (
          <ItemList>
            {nodes.length === 0 && <li className="item muted">{t('No classes recorded')}</li>}
            {nodes.map(({ batch, present, late, absent, excused, total }) => (
              <Item
                key={batch.id}
                to={marksIn(batch.id)}
                title={t('Came to {number} of {count, plural, one {# class} other {# classes}}', {
                  number: present + late,
                  count: total,
                })}
                detail={t('{batch} · {absent} absent · {excused} excused · {late} late', {
                  batch: batch.name,
                  absent,
                  excused,
                  late,
                })}
              />
            ))}
          </ItemList>
        )}
      </Loaded>
    </Section>
  );
}
