import { Button } from '@blueprintjs/core';
import { CalendarIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { toast } from '../../../ui/feedback/toast';
import { SwitchField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { useFormat } from '../../../ui/format';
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
      restore
        ? t('Holiday removed, and {count, plural, one {# meeting} other {# meetings}} restored', {
            count: restored,
          })
        : t('Holiday removed'),
    );
    if (restore && notRestored > 0) {
      toast.blank(
        t('{count, plural, one {# meeting} other {# meetings}} could not be restored', {
          count: notRestored,
        }),
      );
    }
  }

  return (
    <FormDialog
      danger
      title={t('Remove {holiday}', { holiday: holiday.name })}
      submitLabel={t('Remove holiday')}
      cancelLabel={t('Keep it')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <SwitchField
        control={form.control}
        name="restore"
        label={t('Restore its upcoming meetings')}
        help={t(
          'Each person is told once. A meeting stays cancelled if it was made up, its teacher is now busy, or another holiday covers it.',
        )}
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
          label={t('Which holidays')}
          all={t('Not yet over')}
          options={[{ value: 'all', label: t('Past ones too') }]}
          {...filters.bind('holidays')}
        />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ holidays }) => (
          <Table
            label={t('Holidays')}
            rows={holidays}
            rowKey={(holiday) => holiday.id}
            columns={[
              { header: t('Holiday'), cell: (holiday) => holiday.name },
              { header: t('Days'), cell: ({ from, until }) => formatDays(from, until) },
              {
                header: t('Batches'),
                cell: ({ allBatches, batches }) =>
                  allBatches ? t('All') : batches.map(({ name }) => name).join(', '),
              },
              {
                header: t('Actions'),
                kind: 'actions',
                cell: (holiday) =>
                  holiday.canManage && (
                    <Button size="small" text={t('Remove')} onClick={() => setRemoving(holiday)} />
                  ),
              },
            ]}
            empty={
              <Empty icon={<CalendarIcon />} title={t('No holidays')}>
                {t('Add one to cancel its meetings, and to keep classes that are booked later off its days.')}
              </Empty>
            }
          />
        )}
      </Loaded>
      {removing && <RemoveDialog holiday={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
