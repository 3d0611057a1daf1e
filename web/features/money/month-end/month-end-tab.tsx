import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { Loaded } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { addDays, formatDay } from '../../../ui/format';
import { DateInput } from '../../../ui/inputs/date-time-inputs';
import { FilterBar, useUrlFilters } from '../../../ui/lists/filters';
import { dayOr, endOfMonthBefore, useSchoolToday } from '../days';
import { useMoneySettingsQuery } from '../money.generated';
import { DraftsStep } from './drafts-step';
import { FirstRun } from './first-run';
import { IssueProgress, IssueRefusals } from './issue-progress';
import { PayStep } from './pay-step';
import { ProblemsStep } from './problems-step';
import { useIssuing } from './use-issuing';

/** Before this day of the month, a month end is most likely about the month before. */
const LATE_IN_MONTH = 20;

export function MonthEndTab(): ReactElement {
  return (
    <Loaded query={useMoneySettingsQuery()}>
      {({ moneySettings: { billFrom } }) => (billFrom ? <Steps billFrom={billFrom} /> : <FirstRun />)}
    </Loaded>
  );
}

function usualThrough(today: string, billFrom: string): string {
  const lastMonthEnd = endOfMonthBefore(today);
  return Number(today.slice(8)) < LATE_IN_MONTH && lastMonthEnd >= billFrom ? lastMonthEnd : today;
}

/** An old summary that nobody approved is still unbilled, so the check reaches back a year. */
function firstDayToCheck(billFrom: string, through: string): string {
  const yearBefore = addDays(through, -364);
  if (billFrom > through) return through;
  return billFrom > yearBefore ? billFrom : yearBefore;
}

function Steps({ billFrom }: { billFrom: string }): ReactElement {
  const today = useSchoolToday();
  const filters = useUrlFilters({ through: '' });
  const through = dayOr(filters.values.through, usualThrough(today, billFrom));
  const issuing = useIssuing();

  // Without the steps on screen, their figures are not worked out again after every few invoices.
  if (issuing.progress) return <IssueProgress {...issuing.progress} onStop={issuing.stop} />;

  return (
    <>
      <FilterBar>
        <span aria-hidden>{t('Bill and pay through')}</span>
        <DateInput
          label={t('Bill and pay through')}
          value={through}
          onChange={(day) => day && filters.set({ through: day })}
        />
      </FilterBar>
      {through > today && (
        <Notice tone="warning">
          {t('This day is still to come. Monthly fees are billed in advance, up to its month.')}
        </Notice>
      )}
      {through < billFrom && (
        <Notice tone="warning">{t('The first day to bill is {date}.', { date: formatDay(billFrom) })}</Notice>
      )}
      <IssueRefusals refusals={issuing.refusals} />
      <ProblemsStep from={firstDayToCheck(billFrom, through)} through={through} />
      <DraftsStep through={through} issuing={issuing} />
      <PayStep through={through} />
    </>
  );
}
