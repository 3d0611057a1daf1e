import { Button } from '@blueprintjs/core';
import { CalendarIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useRefetch } from '../../../live/hooks';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { toast } from '../../../ui/feedback/toast';
import { SwitchField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { formatCount, useFormat } from '../../../ui/format';
import { FilterBar, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Table } from '../../../ui/lists/table';
import { TIMETABLE_FIELDS } from '../../../ui/timetable/fields';
import { formatDays } from '../../../ui/timetable/words';
import { useHolidayDeleteMutation, useHolidayListQuery, type HolidayRowFragment } from './cover.generated';

function RemoveDialog({
  holiday,
  onClose,
}: {
  holiday: HolidayRowFragment;
  onClose: () => void;
}): ReactElement {
  const form = useForm({ defaultValues: { restore: true } });
  const [remove] = useHolidayDeleteMutation();
  const refetch = useRefetch();

  async function submit({ restore }: { restore: boolean }): Promise<void> {
    const { data } = await remove({ variables: { id: holiday.id, restore } });
    const { restored = 0, notRestored = 0 } = data?.holidayDelete ?? {};
    refetch([...TIMETABLE_FIELDS, 'holidays']);
    toast.success(
      restore ? `Holiday removed, and ${formatCount(restored, 'meeting')} restored` : 'Holiday removed',
    );
    if (restore && notRestored > 0) {
      toast.blank(`${formatCount(notRestored, 'meeting')} could not be restored`);
    }
  }

  return (
    <FormDialog
      danger
      title={`Remove ${holiday.name}`}
      submitLabel="Remove holiday"
      cancelLabel="Keep it"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <SwitchField
        control={form.control}
        name="restore"
        label="Restore its upcoming meetings"
        help="Each person is told once. A meeting stays cancelled if it was made up, its teacher is now busy, or another holiday covers it."
      />
    </FormDialog>
  );
}

export function HolidayList(): ReactElement {
  const today = useFormat().isoDay();
  const filters = useUrlFilters({ holidays: '' });
  const query = useHolidayListQuery({ variables: { from: filters.active ? null : today } });
  const [removing, setRemoving] = useState<HolidayRowFragment>();

  return (
    <>
      <FilterBar>
        <SelectFilter
          label="Which holidays"
          all="Not yet over"
          options={[{ value: 'all', label: 'Past ones too' }]}
          {...filters.bind('holidays')}
        />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ holidays }) => (
          <Table
            label="Holidays"
            rows={holidays}
            rowKey={(holiday) => holiday.id}
            columns={[
              { header: 'Holiday', cell: (holiday) => holiday.name },
              { header: 'Days', cell: ({ from, until }) => formatDays(from, until) },
              {
                header: 'Batches',
                cell: ({ allBatches, batches }) =>
                  allBatches ? 'All' : batches.map(({ name }) => name).join(', '),
              },
              {
                header: 'Actions',
                kind: 'actions',
                cell: (holiday) =>
                  holiday.canManage && (
                    <Button size="small" text="Remove" onClick={() => setRemoving(holiday)} />
                  ),
              },
            ]}
            empty={
              <Empty icon={<CalendarIcon />} title="No holidays">
                Add one to cancel its meetings, and to keep classes that are booked later off its days.
              </Empty>
            }
          />
        )}
      </Loaded>
      {removing && <RemoveDialog holiday={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
