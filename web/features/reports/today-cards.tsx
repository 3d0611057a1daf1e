import type { ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { StatusTag } from '../../ui/display/status-tag';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { formatCount, formatDay, formatMinutes } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { MONTH_NAMES, lastDayOfMonthBefore, monthOf } from './periods';
import { useTeacherHoursQuery } from './reports.generated';
import { useSchoolDay } from './school-time';
import { sum } from './sum';
import { useLockedThrough } from './use-locked-through';

export function PayrollCard(): ReactElement {
  const today = useSchoolDay();
  const monthEnd = lastDayOfMonthBefore(today);
  const lockedThrough = useLockedThrough();
  const isLocked = lockedThrough !== undefined && lockedThrough >= monthEnd;
  return (
    <Section
      flush
      title="Teacher hours"
      description={lockedThrough ? `Locked through ${formatDay(lockedThrough)}` : 'No period is locked yet'}
    >
      <div className="report-months">
        <MonthOfHours
          day={monthEnd}
          tag={
            isLocked ? (
              <StatusTag tone="success">Locked</StatusTag>
            ) : (
              <StatusTag tone="warning">To lock</StatusTag>
            )
          }
        />
        <MonthOfHours day={today} />
      </div>
    </Section>
  );
}

export function OwnHoursCard(): ReactElement {
  const { id } = useViewer();
  const today = useSchoolDay();
  return (
    <Section flush title="Your hours">
      <div className="report-months">
        <MonthOfHours day={today} teacherId={id} />
        <MonthOfHours day={lastDayOfMonthBefore(today)} teacherId={id} />
      </div>
    </Section>
  );
}

function MonthOfHours({
  day,
  teacherId,
  tag,
}: {
  day: string;
  teacherId?: string;
  tag?: ReactElement;
}): ReactElement {
  const { year, month } = monthOf(day);
  const query = useTeacherHoursQuery({
    variables: { period: { year, month }, filter: { teacherId } },
    context: BACKGROUND,
  });
  return (
    <Loaded query={query} skeleton={<Skeleton rows={1} />}>
      {({ teacherHours: rows }) => {
        const waiting = sum(rows, 'unapprovedMeetings');
        return (
          <ItemList>
            <Item
              to={`/reports/teacher-hours?year=${year}&month=${month}`}
              title={`${MONTH_NAMES[month - 1]}: ${formatMinutes(sum(rows, 'approvedMinutes'))} approved`}
              detail={waiting > 0 && `${formatCount(waiting, 'summary', 'summaries')} not yet approved`}
              end={rows.length > 0 && tag}
            />
          </ItemList>
        );
      }}
    </Loaded>
  );
}
