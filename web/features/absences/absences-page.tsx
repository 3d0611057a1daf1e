import { useState, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useWards } from '../../ui/family/wards';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { Page, Section } from '../../ui/layout/page';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { useUrlFilters } from '../../ui/lists/filters';
import { ItemList } from '../../ui/lists/item-list';
import { Pager, usePaging } from '../../ui/lists/paging';
import { AbsenceItems } from './absence-items';
import { DaysAwayForm } from './days-away-form';
import { DaysAwayItem } from './days-away-item';
import { useDaysAwayQuery } from './days-away.generated';
import { useAbsencesQuery } from './lists.generated';

const TABS = [
  { value: 'upcoming', label: t('Upcoming') },
  { value: 'past', label: t('Past') },
];

export function AbsencesPage(): ReactElement {
  const viewer = useViewer();
  const wards = useWards();
  const [reportCount, setReportCount] = useState(0);
  const { studentId } = useUrlFilters({ studentId: '' }).values;
  const students = viewer.roles.includes('STUDENT') ? [viewer] : wards;

  return (
    <Page title={t('Absences')} layout="narrow">
      {students.length > 0 && (
        <Section
          title={t('Report days away')}
          description={t('To miss a single class, choose it in the calendar.')}
        >
          <DaysAwayForm
            key={reportCount}
            students={students}
            onReported={() => setReportCount(reportCount + 1)}
          />
        </Section>
      )}
      {viewer.can('ABSENCE_REPORT') && <DaysAway studentId={studentId || undefined} />}
      <MissedClasses studentId={studentId || undefined} />
    </Page>
  );
}

function DaysAway({ studentId }: { studentId?: string }): ReactElement | null {
  const periods = useDaysAwayQuery({ variables: { studentId } }).data?.absencePeriods;
  if (!periods?.length) return null;
  return (
    <Section flush title={t('Days away')}>
      <ItemList>
        {periods.map((period) => (
          <DaysAwayItem key={period.id} period={period} />
        ))}
      </ItemList>
    </Section>
  );
}

function MissedClasses({ studentId }: { studentId?: string }): ReactElement {
  const filters = useUrlFilters({ tab: 'upcoming' });
  const paging = usePaging(20);
  const upcoming = filters.values.tab !== 'past';
  const query = useAbsencesQuery({ variables: { studentId, upcoming, ...paging.variables } });
  return (
    <>
      <ViewTabs label={t('Absences')} tabs={TABS} {...filters.bind('tab')} />
      <Loaded query={query} keepPrevious>
        {({ absences }) => (
          <>
            <Section flush>
              {absences.nodes.length === 0 && <Empty title={t('No absence is reported')} />}
              <ItemList>
                <AbsenceItems absences={absences.nodes} />
              </ItemList>
            </Section>
            <Pager paging={paging} of={absences} />
          </>
        )}
      </Loaded>
    </>
  );
}
