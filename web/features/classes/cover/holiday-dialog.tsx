import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { Notice } from '../../../ui/feedback/notice';
import { DateField } from '../../../ui/form/date-fields';
import { FormDialog } from '../../../ui/form/form';
import { MultiSelectField } from '../../../ui/form/search-fields';
import { formatCount } from '../../../ui/format';
import { useBatchChoices } from '../../../ui/timetable/choices';
import { useSave } from '../../../ui/timetable/use-save';
import { ReasonFields, type Why } from '../meeting/reason-fields';
import { useSettled } from '../use-settled';
import {
  useHolidayCancelMutation,
  useHolidayPreviewQuery,
  type HolidayPreviewQueryVariables,
} from './cover.generated';

interface Values extends Why {
  from: string;
  until: string;
  batchIds: string[];
}

function daysOf(
  from: string,
  until: string,
  batchIds: string[],
): HolidayPreviewQueryVariables & { batchIds: string[] | null } {
  return { from, until: until || from, batchIds: batchIds.length > 0 ? batchIds : null };
}

export function HolidayDialog({ onClose }: { onClose: () => void }): ReactElement {
  const form = useForm<Values>({
    defaultValues: { from: '', until: '', batchIds: [], reasonId: 'school-holiday', note: '' },
  });
  const { control } = form;
  const batches = useBatchChoices({ managed: true });
  const [cancel] = useHolidayCancelMutation();
  const save = useSave();

  const variables = useSettled(daysOf(...useWatch({ control, name: ['from', 'until', 'batchIds'] })));
  const { data } = useHolidayPreviewQuery({
    variables,
    skip: !variables.from,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });
  const count = data?.holidayPreview;

  const submit = ({ from, until, batchIds, ...why }: Values): Promise<unknown> =>
    save(
      cancel({ variables: { input: { ...daysOf(from, until, batchIds), ...why } } }),
      'Meetings cancelled',
    );

  return (
    <FormDialog
      danger
      title="Cancel for a holiday"
      submitLabel="Cancel these meetings"
      cancelLabel="Keep them"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="field-row">
        <DateField control={control} name="from" label="First day" required />
        <DateField control={control} name="until" label="Last day" help="Leave it empty for one day." />
      </div>
      <MultiSelectField
        control={control}
        name="batchIds"
        label="Batches"
        placeholder="All that you manage"
        {...batches}
      />
      {count?.meetings === 0 && <Notice>There are no meetings to cancel on those days.</Notice>}
      {count && count.meetings > 0 && (
        <Notice tone="warning">
          This cancels {formatCount(count.meetings, 'meeting')} in{' '}
          {formatCount(count.batches, 'batch', 'batches')}. Each person gets one mail.
        </Notice>
      )}
      <ReasonFields control={control} party="SCHOOL" />
    </FormDialog>
  );
}
