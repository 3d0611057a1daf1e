import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PersonSectionProps } from '../../feature';
import { t } from '../../language/t';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { Section } from '../../ui/layout/page';
import { ItemList } from '../../ui/lists/item-list';
import { useOwnBatchesNote } from '../../ui/timetable/own-batches';
import { AbsenceItems } from './absence-items';
import { DaysAwayDialog } from './days-away-form';
import { DaysAwayItem } from './days-away-item';
import { useDaysAwayQuery } from './days-away.generated';
import { useAbsencesQuery } from './lists.generated';

export function StudentAbsences({ person }: PersonSectionProps): ReactElement {
  const studentId = person.id;
  const [reporting, setReporting] = useState(false);
  const periods = useDaysAwayQuery({ variables: { studentId } }).data?.absencePeriods ?? [];
  const upcoming = useAbsencesQuery({ variables: { studentId, upcoming: true, first: 3 } });
  const past =
    useAbsencesQuery({ variables: { studentId, upcoming: false, first: 2 } }).data?.absences.nodes ?? [];

  return (
    <Section
      flush
      title={t('Absences')}
      description={useOwnBatchesNote()}
      actions={
        <>
          <Link to={`/absences?studentId=${studentId}`}>{t('See all')}</Link>
          <Button size="small" text={t('Report days away')} onClick={() => setReporting(true)} />
        </>
      }
    >
      <Loaded query={upcoming} skeleton={<Skeleton rows={2} />}>
        {({ absences }) => (
          <ItemList>
            {periods.map((period) => (
              <DaysAwayItem key={period.id} period={period} />
            ))}
            <AbsenceItems absences={[...absences.nodes, ...past]} hideStudent />
            {periods.length + absences.totalCount + past.length === 0 && (
              <li className="item muted">{t('None is reported')}</li>
            )}
          </ItemList>
        )}
      </Loaded>
      {reporting && <DaysAwayDialog student={person} onClose={() => setReporting(false)} />}
    </Section>
  );
}
