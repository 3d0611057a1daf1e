import type { ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { formatMinutes } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { MONTH_NAMES, lastDayOfMonthBefore, monthOf } from './periods';
import { useTeacherHoursQuery } from './teacher-hours.generated';
import { useSchoolDay } from './school-time';
import { sum } from './sum';

export function OwnHoursCard(): ReactElement {
  const { id } = useViewer();
  const today = useSchoolDay();
  return (
    <Section flush title={t('Your hours')}>
      <div className="report-months">
        <MonthOfHours day={today} teacherId={id} />
        <MonthOfHours day={lastDayOfMonthBefore(today)} teacherId={id} />
      </div>
    </Section>
  );
}

export function MonthOfHours({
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
              title={t('{number}: {duration} approved', {
                number: MONTH_NAMES[month - 1],
                duration: formatMinutes(sum(rows, 'approvedMinutes')),
              })}
              detail={
                waiting > 0 &&
                t('{count, plural, one {# summary} other {# summaries}} not yet approved', { count: waiting })
              }
              end={rows.length > 0 && tag}
            />
          </ItemList>
        );
      }}
    </Loaded>
  );
}
