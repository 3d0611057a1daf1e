import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import type { PersonSectionProps } from '../../../feature';
import { formatClock } from '../../../language/formats';
import { t } from '../../../language/t';
import { Facts } from '../../../ui/display/facts';
import { Loaded } from '../../../ui/feedback/loaded';
import { formatZone } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import { subjectLabel } from '../../../ui/timetable/choices';
import { formatWeekday, SHOWN_WEEKDAYS } from '../../../ui/timetable/words';
import { HoursForm } from './hours-form';
import { useWeeklyHoursQuery, type WeeklyHoursFragment } from './hours.generated';
import { timeAfter } from './week';

function HoursInWords({ slots, subjects }: WeeklyHoursFragment): ReactElement {
  const days = SHOWN_WEEKDAYS.map((weekday): [string, string] => {
    const ofDay = slots.filter((slot) => slot.weekday === weekday);
    return [
      formatWeekday(weekday),
      ofDay
        .map(({ time, minutes }) => `${formatClock(time)}–${formatClock(timeAfter(time, minutes))}`)
        .join(', '),
    ];
  });
  const hours = slots.length > 0 ? Object.fromEntries(days) : { [t('Hours')]: t('None stated') };
  return <Facts facts={{ [t('Subjects')]: subjects.map(subjectLabel).join(', '), ...hours }} />;
}

export function HoursSection({ person }: PersonSectionProps): ReactElement {
  const query = useWeeklyHoursQuery({ variables: { teacherId: person.id } });
  const [editing, setEditing] = useState(false);
  const toggle = (
    <Button
      size="small"
      text={editing ? t('Discard changes') : t('Set hours')}
      onClick={() => setEditing(!editing)}
    />
  );

  return (
    <Section
      title={t('Hours and subjects')}
      description={t('In {zone} time', { zone: formatZone(person.timeZone) })}
      actions={query.data?.availability?.canEdit && toggle}
    >
      <Loaded query={query}>
        {({ availability }) => {
          if (!availability) return null;
          if (!editing) return <HoursInWords {...availability} />;
          return <HoursForm teacherId={person.id} saved={availability} onSaved={() => setEditing(false)} />;
        }}
      </Loaded>
    </Section>
  );
}
