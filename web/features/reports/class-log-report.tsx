import type { ReactElement } from 'react';
import { formatNumber } from '../../language/formats';
import { t } from '../../language/t';
import { Figures } from '../../ui/display/facts';
import { Loaded } from '../../ui/feedback/loaded';
import { usePaging } from '../../ui/lists/paging';
import { MeetingsTable } from './meetings-table';
import { useClassLogReportQuery } from './reports.generated';
import { Total } from './total';
import { useSelection } from './use-selection';

export function ClassLogReport(): ReactElement {
  const paging = usePaging();
  const query = useClassLogReportQuery({ variables: { ...useSelection().variables, ...paging.variables } });
  return (
    <Loaded query={query} keepPrevious>
      {({ classTotals: totals, classLog }) => (
        <>
          <Figures
            figures={{
              [t('Meetings')]: formatNumber(totals.meetings),
              [t('Approved')]: <Total count={totals.approved} of={{ figure: 'APPROVED' }} />,
              [t('Approved hours')]: (
                <Total count={totals.approved} of={{ figure: 'APPROVED' }}>
                  {formatNumber(totals.approvedMinutes / 60)}
                </Total>
              ),
              [t('Not yet approved')]: <Total count={totals.unapproved} of={{ figure: 'UNAPPROVED' }} />,
              [t('Cancelled')]: <Total count={totals.cancelled} of={{ figure: 'CANCELLED' }} />,
              [t('Teacher no-shows')]: (
                <Total count={totals.teacherNoShows} of={{ figure: 'TEACHER_NO_SHOW' }} />
              ),
            }}
          />
          <MeetingsTable page={classLog} paging={paging} />
        </>
      )}
    </Loaded>
  );
}
