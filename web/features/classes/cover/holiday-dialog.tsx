import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { showInPlace } from '../../../apollo/request-error';
import type { HolidayInput } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { DateField } from '../../../ui/form/date-fields';
import { TextField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { MultiSelectField } from '../../../ui/form/search-fields';
import { useRefetch } from '../../../live/hooks';
import { toast } from '../../../ui/feedback/toast';
import { TIMETABLE_FIELDS } from '../../../ui/timetable/fields';
import { useBatchChoices } from '../../../ui/timetable/choices';
import { useSave } from '../../../ui/timetable/use-save';
import { ReasonFields, type Why } from '../meeting/reason-fields';
import { useSettled } from '../use-settled';
import {
  useHolidayCancelMutation,
  useHolidayCreateMutation,
  useHolidayPreviewQuery,
} from './cover.generated';
import { StartedMeetings } from './started-meetings';

interface Values extends Why {
  name: string;
  from: string;
  until: string;
  batchIds: string[];
  startedMeetingIds: string[];
}

function daysOf({ from, until, batchIds, startedMeetingIds }: Values): Omit<HolidayInput, keyof Why> {
  return { from, until: until || from, batchIds: batchIds.length > 0 ? batchIds : null, startedMeetingIds };
}

const WORDS = {
  kept: { title: t('Add a holiday'), submitLabel: t('Add holiday') },
  once: {
    title: t('Cancel whole days'),
    submitLabel: t('Cancel these meetings'),
    cancelLabel: t('Keep them'),
    danger: true,
  },
};

/** A holiday is `kept`, and so holds for classes that are booked later. Otherwise its days are only cancelled. */
export function HolidayDialog({ kept, onClose }: { kept: boolean; onClose: () => void }): ReactElement {
  const form = useForm<Values>({
    defaultValues: {
      name: '',
      from: '',
      until: '',
      batchIds: [],
      startedMeetingIds: [],
      reasonId: 'school-holiday',
      note: '',
    },
  });
  const { control } = form;
  const batches = useBatchChoices({ managed: true });
  const [cancel] = useHolidayCancelMutation();
  const [create] = useHolidayCreateMutation();
  const save = useSave();
  const refetch = useRefetch();

  const variables = useSettled(daysOf(useWatch({ control }) as Values));
  const preview = useHolidayPreviewQuery({
    variables: { ...variables, kept },
    skip: !variables.from,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });
  // The last answer stays while the next loads, so that ticking a meeting does not take the list away.
  const data = preview.loading ? preview.previousData : preview.data;
  const count = data?.holidayPreview;

  function add(values: Values): Promise<unknown> {
    return save(create({ variables: { ...daysOf(values), name: values.name } }), t('Holiday added'));
  }

  async function cancelOnce(values: Values): Promise<void> {
    const input = { ...daysOf(values), reasonId: values.reasonId, note: values.note };
    const answer = await cancel({ variables: { input } }).catch((error: unknown) =>
      Promise.reject(showInPlace(error)),
    );
    const cancelled = answer.data?.holidayCancel.meetings ?? 0;
    refetch(TIMETABLE_FIELDS);
    if (cancelled === 0) toast.blank(t('Nothing was cancelled'));
    else {
      toast.success(t('{count, plural, one {# meeting} other {# meetings}} cancelled', { count: cancelled }));
    }
  }

  return (
    <FormDialog
      {...(kept ? WORDS.kept : WORDS.once)}
      form={form}
      onSubmit={kept ? add : cancelOnce}
      onClose={onClose}
    >
      {kept && <TextField control={control} name="name" label={t('Name')} required autoFocus />}
      <div className="field-row">
        <DateField control={control} name="from" label={t('First day')} required />
        <DateField
          control={control}
          name="until"
          label={t('Last day')}
          help={t('Leave it empty for one day.')}
        />
      </div>
      <MultiSelectField
        control={control}
        name="batchIds"
        label={t('Batches')}
        placeholder={t('All that you manage')}
        {...batches}
      />
      <StartedMeetings
        meetings={data?.holidayStartedMeetings ?? []}
        chosenIds={form.watch('startedMeetingIds')}
        onChange={(ids) => form.setValue('startedMeetingIds', ids)}
      />
      {count?.meetings === 0 && <Notice>{t('There are no meetings to cancel on those days.')}</Notice>}
      {count && count.meetings > 0 && (
        <Notice tone="warning">
          {t(
            'This cancels {count, plural, one {# meeting} other {# meetings}} in {batches, plural, one {# batch} other {# batches}}. Each person gets one mail.',
            { count: count.meetings, batches: count.batches },
          )}
        </Notice>
      )}
      {!kept && <ReasonFields control={control} party="SCHOOL" />}
    </FormDialog>
  );
}
