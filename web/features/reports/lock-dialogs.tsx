import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showInPlace } from '../../apollo/request-error';
import { BACKGROUND } from '../../apollo/request-link';
import { SummaryTag } from '../../ui/display/summary-tag';
import { Skeleton } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { DateField } from '../../ui/form/date-fields';
import { FormDialog } from '../../ui/form/form';
import { formatCount, formatDay, formatMinutes } from '../../ui/format';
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
    toast.success(`Locked through ${formatDay(through)}`);
  }

  return (
    <FormDialog
      title="Lock a period"
      maxWidth="large"
      submitLabel={
        unapprovedCount > 0 ? `Lock with ${unapprovedCount.toLocaleString('en')} unapproved` : 'Lock'
      }
      danger={unapprovedCount > 0}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        Meetings and summaries up to this day can then no longer change. Only a Root admin can unlock them.
      </p>
      {isLastMonthLocked && (
        <Notice>
          Every finished month is already locked, through {formatDay(lockedThrough)}. Choose a day only to
          lock part of this month.
        </Notice>
      )}
      <DateField control={form.control} name="through" label="Last day to lock" required />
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
  if (unapprovedCount === 0) return <Notice tone="success">Every summary up to this day is approved.</Notice>;
  return (
    <>
      <Notice
        tone="warning"
        title={`${formatCount(unapprovedCount, 'summary is', 'summaries are')} not approved`}
      >
        Once locked, {formatMinutes(unapprovedMinutes)} of teaching cannot be approved, and stays out of the
        hours.
        {unapproved.length < unapprovedCount && ` The earliest ${unapproved.length} are listed.`}
      </Notice>
      <Table
        label="Unapproved summaries"
        rows={unapproved}
        rowKey={(meeting) => meeting.id}
        columns={[
          startColumn,
          { header: 'Teacher', cell: (meeting) => meeting.teacher.name },
          { header: 'Class', cell: (meeting) => meeting.name },
          {
            header: 'Summary',
            cell: (meeting) => <SummaryTag summary={{ status: meeting.summaryStatus ?? 'PENDING' }} />,
          },
          { header: 'Minutes', kind: 'number', cell: (meeting) => meeting.unapprovedMinutes },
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
    toast.success(from ? `Unlocked from ${formatDay(from)}` : 'Everything is unlocked');
  }

  return (
    <FormDialog
      title="Unlock a period"
      submitLabel="Unlock"
      danger
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        The lock runs through {formatDay(lockedThrough)}. Hours that were already paid can change once it is
        lifted.
      </p>
      <DateField
        control={form.control}
        name="from"
        label="First day to unlock"
        help="Leave it empty to unlock every day."
      />
    </FormDialog>
  );
}
