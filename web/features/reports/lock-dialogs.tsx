import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showInPlace } from '../../apollo/request-error';
import { BACKGROUND } from '../../apollo/request-link';
import { formatNumber } from '../../language/formats';
import { t } from '../../language/t';
import { SummaryTag } from '../../ui/display/summary-tag';
import { Skeleton } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { DateField } from '../../ui/form/date-fields';
import { FormDialog } from '../../ui/form/form';
import { formatDay, formatMinutes } from '../../ui/format';
import { Table } from '../../ui/lists/table';
import {
  usePeriodLockMutation,
  usePeriodLockPreviewQuery,
  usePeriodUnlockMutation,
  type PeriodLockPreviewQuery,
} from './locking.generated';
import { lastDayOfMonthBefore } from './periods';
import { useSchoolDay, useStartColumn } from './school-time';

export function LockDialog({
  lockedThrough = '',
  onClose,
}: {
  lockedThrough?: string;
  onClose: () => void;
}): ReactElement {
  const monthEnd = lastDayOfMonthBefore(useSchoolDay());
  // Part of a month is seldom meant, and only a Root admin can undo it, so it is never the default.
  const isLastMonthLocked = lockedThrough >= monthEnd;
  const form = useForm({ defaultValues: { through: isLastMonthLocked ? '' : monthEnd } });
  const through = form.watch('through');
  const preview = usePeriodLockPreviewQuery({
    variables: { through },
    skip: !through,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });
  const [lock] = usePeriodLockMutation();
  const stranded = preview.data?.periodLockPreview;
  const unapprovedCount = stranded?.unapprovedCount ?? 0;

  async function submit(): Promise<void> {
    try {
      await lock({ variables: { through, unapprovedCount } });
    } catch (error) {
      // The list may have grown since it was shown.
      void preview.refetch().catch(showInPlace);
      showInPlace(error);
      throw error;
    }
    toast.success(t('Locked through {date}', { date: formatDay(through) }));
  }

  return (
    <FormDialog
      title={t('Lock a period')}
      maxWidth="large"
      submitLabel={
        unapprovedCount > 0
          ? t('Lock with {unapprovedCount} unapproved', {
              unapprovedCount: formatNumber(unapprovedCount),
            })
          : t('Lock')
      }
      danger={unapprovedCount > 0}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        {t(
          'Meetings and summaries up to this day can then no longer change. Only a Root admin can unlock them.',
        )}
      </p>
      {isLastMonthLocked && (
        <Notice>
          {t(
            'Every finished month is already locked, through {date}. Choose a day only to lock part of this month.',
            { date: formatDay(lockedThrough) },
          )}
        </Notice>
      )}
      <DateField control={form.control} name="through" label={t('Last day to lock')} required />
      {preview.loading && !stranded && <Skeleton rows={2} />}
      {preview.error && !form.formState.errors.through && (
        <Notice tone="warning">{preview.error.message}</Notice>
      )}
      {stranded && <Stranded preview={stranded} />}
    </FormDialog>
  );
}

function Stranded({ preview }: { preview: PeriodLockPreviewQuery['periodLockPreview'] }): ReactElement {
  const startColumn = useStartColumn();
  const { unapprovedCount, unapprovedMinutes, unapproved } = preview;
  if (unapprovedCount === 0) {
    return <Notice tone="success">{t('Every summary up to this day is approved.')}</Notice>;
  }
  return (
    <>
      <Notice
        tone="warning"
        title={t('{count, plural, one {# summary is} other {# summaries are}} not approved', {
          count: unapprovedCount,
        })}
      >
        {unapproved.length < unapprovedCount
          ? t(
              'Once locked, {duration} of teaching cannot be approved, and stays out of the hours. The earliest {count} are listed.',
              { duration: formatMinutes(unapprovedMinutes), count: unapproved.length },
            )
          : t('Once locked, {duration} of teaching cannot be approved, and stays out of the hours.', {
              duration: formatMinutes(unapprovedMinutes),
            })}
      </Notice>
      <Table
        label={t('Unapproved summaries')}
        rows={unapproved}
        rowKey={(meeting) => meeting.id}
        columns={[
          startColumn,
          { header: t('Teacher'), cell: (meeting) => meeting.teacher.name },
          { header: t('Class'), cell: (meeting) => meeting.name },
          {
            header: t('Summary'),
            cell: (meeting) => <SummaryTag summary={{ status: meeting.summaryStatus ?? 'PENDING' }} />,
          },
          { header: t('Minutes'), kind: 'number', cell: (meeting) => meeting.unapprovedMinutes },
        ]}
        empty={null}
      />
    </>
  );
}

export function UnlockDialog({
  lockedThrough,
  onClose,
}: {
  lockedThrough: string;
  onClose: () => void;
}): ReactElement {
  const form = useForm({ defaultValues: { from: `${lockedThrough.slice(0, 7)}-01` } });
  const [unlock] = usePeriodUnlockMutation();

  async function submit({ from }: { from: string }): Promise<void> {
    await unlock({ variables: { from: from || null } });
    toast.success(from ? t('Unlocked from {date}', { date: formatDay(from) }) : t('Everything is unlocked'));
  }

  return (
    <FormDialog
      title={t('Unlock a period')}
      submitLabel={t('Unlock')}
      danger
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        {t('The lock runs through {date}. Hours that were already paid can change once it is lifted.', {
          date: formatDay(lockedThrough),
        })}
      </p>
      <DateField
        control={form.control}
        name="from"
        label={t('First day to unlock')}
        help={t('Leave it empty to unlock every day.')}
      />
    </FormDialog>
  );
}
