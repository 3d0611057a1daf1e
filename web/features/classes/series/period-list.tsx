import { MenuItem } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { StatusTag } from '../../../ui/display/status-tag';
import { Notice } from '../../../ui/feedback/notice';
import { toast } from '../../../ui/feedback/toast';
import { addDays, formatDay, formatZone } from '../../../ui/format';
import { MoreMenu } from '../../../ui/inputs/more-menu';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { TIMETABLE_FIELDS } from '../../../ui/timetable/fields';
import { formatDays, formatSlots } from '../../../ui/timetable/words';
import { termsOf } from './class-values';
import { periodOn, plannedPeriods, todayOf } from './periods';
import {
  useClassUpdateMutation,
  type ClassDetailsFragment,
  type ClassPeriodFragment,
} from './series.generated';

interface Props {
  series: ClassDetailsFragment;
}

/** Sample Teacher · Mon 17:00, Thu 18:30 · 60 min · Asia/Dubai */
function describe({ teacher, slots, timeZone }: ClassPeriodFragment): string {
  const lengths = [...new Set(slots.map((slot) => String(slot.minutes)))].reduce((one, other) =>
    t('{one} or {other}', { one, other }),
  );
  return [teacher.name, formatSlots(slots), t('{lengths}\u00a0min', { lengths }), formatZone(timeZone)].join(
    ' · ',
  );
}

function correctionPath({ id }: ClassDetailsFragment, { from }: ClassPeriodFragment): string {
  return `/classes/${id}/edit?change=${from}`;
}

/** A class's history and its planned changes. */
export function PeriodList({ series }: Props): ReactElement {
  const today = todayOf(series);
  const current = series.from <= today && today <= series.until ? periodOn(series, today) : undefined;
  const correctable = series.canManage && !series.archived ? plannedPeriods(series) : [];

  function daysOf({ from }: ClassPeriodFragment, next: ClassPeriodFragment | undefined): string {
    if (next) return formatDays(from, addDays(next.from, -1));
    return formatDays(from, from <= series.until ? series.until : null);
  }

  return (
    <Section flush title={t('Teachers and times')}>
      <ItemList>
        {series.periods.map((period, index) => (
          <Item
            key={period.from}
            title={daysOf(period, series.periods[index + 1])}
            detail={describe(period)}
            end={
              <>
                {period === current && !series.archived && <StatusTag tone="success">{t('Now')}</StatusTag>}
                {correctable.includes(period) && <PeriodMenu series={series} period={period} />}
              </>
            }
          />
        ))}
      </ItemList>
    </Section>
  );
}

function PeriodMenu({ series, period }: Props & { period: ClassPeriodFragment }): ReactElement {
  const confirm = useConfirm();
  const navigate = useNavigate();
  const refetch = useRefetch();
  const [update] = useClassUpdateMutation();
  const day = formatDay(period.from);

  async function takeBack(): Promise<void> {
    const previous = periodOn(series, addDays(period.from, -1));
    const message = t('The class goes on as before: {previous}. Those affected get a mail.', {
      previous: describe(previous),
    });
    if (
      !(await confirm({
        title: t('Take back the change of {day}?', { day }),
        message,
        confirmLabel: t('Take it back'),
      }))
    ) {
      return;
    }
    const input = { ...termsOf(previous), correctsPeriod: period.from, reassignMoved: true };
    await update({ variables: { id: series.id, input } });
    refetch(TIMETABLE_FIELDS);
    toast.success(t('Change taken back'));
  }

  return (
    <MoreMenu label={t('Actions for the change of {day}', { day })}>
      <MenuItem text={t('Correct')} onClick={() => navigate(correctionPath(series, period))} />
      <MenuItem text={t('Take back')} onClick={takeBack} />
    </MoreMenu>
  );
}

/** Tells whoever edits a class what is arranged already. */
export function PlannedChanges({ series }: Props): ReactElement | null {
  const planned = plannedPeriods(series);
  if (planned.length === 0) return null;
  return (
    <Notice title={t('Planned changes, which this edit keeps')}>
      {planned.map((period) => (
        <div key={period.from}>
          {rich('From {date}: {period}. <link>Correct</link>', {
            date: formatDay(period.from),
            period: describe(period),
            link: (words) => (
              <Link
                to={correctionPath(series, period)}
                aria-label={t('Correct the change of {date}', { date: formatDay(period.from) })}
              >
                {words}
              </Link>
            ),
          })}
        </div>
      ))}
    </Notice>
  );
}
