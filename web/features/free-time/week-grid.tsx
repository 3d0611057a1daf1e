import { Button, HTMLSelect } from '@blueprintjs/core';
import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Weekday } from '../../apollo/schema.generated';
import { formatClock } from '../../language/formats';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { useNarrowerThan } from '../../ui/layout/breakpoints';
import { formatWeekday, SHOWN_WEEKDAYS } from '../../ui/timetable/words';
import type { FreeTimesQuery } from './free-time.generated';
import { briefly, cityOf, inFull, localTimesOf, type LocalTimes } from './local-times';
import { bookingPath, type Search, type WeeklyStart } from './search';
import './week-grid.css';

const TEACHERS_SHOWN = 3;

export type Found = FreeTimesQuery['freeTimes'];
type Teacher = Found['teachers'][number];

/** Who is free, by time of day and then by weekday. */
function arrange(teachers: readonly Teacher[]): Map<string, Map<Weekday, Teacher[]>> {
  const rows = new Map<string, Map<Weekday, Teacher[]>>();
  for (const teacher of teachers) {
    for (const { weekday, time } of teacher.slots) {
      const row = rows.get(time) ?? new Map<Weekday, Teacher[]>();
      rows.set(time, row.set(weekday, [...(row.get(weekday) ?? []), teacher]));
    }
  }
  return rows;
}

/** A row for each time at which anyone is free. A phone has room for one weekday. */
export function WeekGrid({ search, found }: { search: Search; found: Found }): ReactElement {
  const phone = useNarrowerThan('sm');
  const [chosenDay, setChosenDay] = useState('');
  const rows = useMemo(() => arrange(found.teachers), [found]);
  const localTimes = useMemo(() => localTimesOf(search), [search]);

  const freeDays = SHOWN_WEEKDAYS.filter((weekday) => [...rows.values()].some((row) => row.has(weekday)));
  const phoneDay = freeDays.find((weekday) => weekday === chosenDay) ?? freeDays[0];
  const weekdays = phone && phoneDay ? [phoneDay] : SHOWN_WEEKDAYS;
  const times = [...rows.keys()].filter((time) => weekdays.some((weekday) => rows.get(time)?.has(weekday)));

  const dayPicker = (
    <HTMLSelect
      fill
      aria-label={t('Weekday')}
      iconName="caret-down"
      value={phoneDay}
      options={freeDays.map((value) => ({ value, label: formatWeekday(value) }))}
      onChange={(event) => setChosenDay(event.target.value)}
    />
  );
  return (
    <table className="week-grid" aria-label={t('Free times')}>
      <thead>
        <tr>
          <th scope="col">{t('Start')}</th>
          {weekdays.map((weekday) => (
            <th key={weekday} scope="col">
              {phone ? dayPicker : formatWeekday(weekday)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {times.sort().map((time) => (
          <tr key={time}>
            <th scope="row">{formatClock(time)}</th>
            {weekdays.map((weekday) => {
              const teachers = rows.get(time)?.get(weekday);
              return (
                <td key={weekday}>
                  {teachers && (
                    <FreeCell
                      start={{ weekday, time }}
                      teachers={teachers}
                      studentZones={found.studentTimeZones}
                      search={search}
                      localTimes={localTimes}
                    />
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface FreeCellProps {
  start: WeeklyStart;
  teachers: readonly Teacher[];
  studentZones: readonly string[];
  search: Search;
  localTimes: LocalTimes;
}

function FreeCell({ start, teachers, studentZones, search, localTimes }: FreeCellProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const tellInFull = (zone: string): string =>
    t('{times} in {city}', { times: inFull(localTimes(start, zone), start), city: cityOf(zone) });
  const isElsewhere = (zone: string): boolean => zone !== search.timeZone;
  const localTime = (zone: string): string => `${briefly(localTimes(start, zone), start)} ${cityOf(zone)}`;

  return (
    <div className="free-cell">
      {(showsAll ? teachers : teachers.slice(0, TEACHERS_SHOWN)).map(({ teacher, timeZone }) => {
        const label = t('Book {teacher}, {weekday} {time}', {
          teacher: teacher.name,
          weekday: formatWeekday(start.weekday),
          time: formatClock(start.time),
        });
        const description = isElsewhere(timeZone) ? `${label}: ${tellInFull(timeZone)}` : label;
        return (
          <Link
            key={teacher.id}
            className="free-teacher"
            to={bookingPath(search, teacher.id, start)}
            aria-label={description}
            title={description}
          >
            <span className="truncate">{teacher.name}</span>
            {isElsewhere(timeZone) && <span className="free-local-time">{localTime(timeZone)}</span>}
          </Link>
        );
      })}
      {teachers.length > TEACHERS_SHOWN && (
        <Button
          size="small"
          variant="minimal"
          aria-expanded={showsAll}
          text={showsAll ? t('Fewer') : t('{number} more', { number: teachers.length - TEACHERS_SHOWN })}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
      {studentZones.filter(isElsewhere).map((zone) => (
        <span
          key={zone}
          className="free-local-time muted"
          title={t('Students: {zone}', { zone: tellInFull(zone) })}
        >
          {rich('Students {zone}', { zone: <span>{localTime(zone)}</span> })}
        </span>
      ))}
    </div>
  );
}
