import { getISOWeek, getISOWeekYear, parseISO } from 'date-fns';
import type { ReactElement } from 'react';
import type { PeriodInput } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { addDays, formatIn, useFormat, type Format } from '../../ui/format';
import type { Choice } from '../../ui/inputs/choice';
import { SelectFilter } from '../../ui/lists/filters';

const WEEKS_OFFERED = 53;

/** A week in the URL is spelled as ISO 8601 has it: 2027-W04. */
export function periodOfWeek(week: string): PeriodInput | undefined {
  const parts = /^(\d{4})-W(\d{1,2})$/.exec(week);
  return parts ? { year: Number(parts[1]), week: Number(parts[2]) } : undefined;
}

function recentWeeks(today: string, format: Format): Choice[] {
  const thisMonday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  return Array.from({ length: WEEKS_OFFERED }, (_, weeksAgo) => {
    const monday = addDays(thisMonday, -7 * weeksAgo);
    const week = getISOWeek(parseISO(monday));
    const date = format.day(monday);
    return {
      value: `${getISOWeekYear(parseISO(monday))}-W${String(week).padStart(2, '0')}`,
      label:
        [t('This week'), t('Last week')][weeksAgo] ??
        (format.plain ? t('Week of {date}', { date }) : t('Week {week}, from {date}', { week, date })),
    };
  });
}

export function WeekFilter({
  value,
  onChange,
}: {
  value: string;
  onChange: (week: string) => void;
}): ReactElement {
  const format = useFormat();
  // Weeks are cut in the school's zone, as in the reports.
  const weeks = recentWeeks(formatIn(useViewer().school.timeZone).isoDay(), format);
  const isOlder = periodOfWeek(value) && !weeks.some((week) => week.value === value);
  const options = isOlder ? [...weeks, { value, label: value }] : weeks;
  return <SelectFilter label={t('Week')} all={t('Any week')} {...{ options, value, onChange }} />;
}
