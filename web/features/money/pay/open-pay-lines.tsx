import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { Empty, Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { LinesTable } from '../lines-table';
import { useOpenPayQuery } from './pay.generated';

/** What a teacher has earned through a day, and is on no statement yet. */
export function OpenPayLines(variables: { teacherId: string; through: string }): ReactElement {
  return (
    <Loaded query={useOpenPayQuery({ variables })} skeleton={<Skeleton rows={2} />}>
      {({ payRunPreview: owed }) =>
        owed.length === 0 ? (
          <Empty title={t('Nothing yet')}>
            {t('A meeting counts once its summary is approved and a rate covers it.')}
          </Empty>
        ) : (
          owed.map(({ lines, total }) => (
            <LinesTable key={total.currency} lines={lines} sums={{ [t('Total')]: total }} />
          ))
        )
      }
    </Loaded>
  );
}
