import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { formatDay } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import { lastDayOfMonthBefore } from './periods';
import { useSchoolDay } from './school-time';
import { MonthOfHours } from './today-cards';
import { useLockedThrough } from './use-locked-through';

export function PayrollCard(): ReactElement {
  const today = useSchoolDay();
  const monthEnd = lastDayOfMonthBefore(today);
  const lockedThrough = useLockedThrough();
  const isLocked = lockedThrough !== undefined && lockedThrough >= monthEnd;
  return (
    <Section
      flush
      title={t('Teacher hours')}
      description={
        lockedThrough
          ? t('Locked through {date}', { date: formatDay(lockedThrough) })
          : t('No period is locked yet')
      }
    >
      <div className="report-months">
        <MonthOfHours
          day={monthEnd}
          tag={
            isLocked ? (
              <StatusTag tone="success">{t('Locked')}</StatusTag>
            ) : (
              <StatusTag tone="warning">{t('To lock')}</StatusTag>
            )
          }
        />
        <MonthOfHours day={today} />
      </div>
    </Section>
  );
}
