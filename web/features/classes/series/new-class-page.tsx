import { SegmentedControl } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { DateField, TimeField } from '../../../ui/form/date-fields';
import { NumberField } from '../../../ui/form/fields';
import { Form } from '../../../ui/form/form';
import { SearchSelectField, TimeZoneField } from '../../../ui/form/search-fields';
import { formatZone, useFormat } from '../../../ui/format';
import { toChoices } from '../../../ui/inputs/choice';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Page } from '../../../ui/layout/page';
import { useBatchChoices } from '../../../ui/timetable/choices';
import { useSave } from '../../../ui/timetable/use-save';
import { useSettled } from '../use-settled';
import { ClassFields } from './class-fields';
import { descriptionOf, newClassValues, scheduleOf, type ClassValues } from './class-values';
import { DatePreview } from './date-preview';
import { Prerequisites } from './prerequisites';
import { useClassBatchQuery, useClassCreateMutation, useClassCreatePreviewQuery } from './series.generated';
import { SlotFields } from './slot-fields';
import './class-form.css';

const REPEATS = [
  { value: 'weekly', label: 'Every week' },
  { value: 'once', label: 'Once' },
];

export function NewClassPage(): ReactElement {
  const format = useFormat();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const form = useForm({ defaultValues: newClassValues(params, format) });
  const { control, getValues, setValue } = form;
  const values = useWatch({ control }) as ClassValues;
  const batches = useBatchChoices({ managed: true });
  const batch = useClassBatchQuery({
    variables: { id: values.batchId },
    skip: !values.batchId,
    context: BACKGROUND,
  }).data?.batch;

  useEffect(() => {
    if (batch && getValues('from') < batch.startDate) setValue('from', batch.startDate);
    if (batch?.endDate && !getValues('until')) setValue('until', batch.endDate);
  }, [batch, getValues, setValue]);

  const schedule = useSettled(scheduleOf(values));
  const ready = schedule.batchId && schedule.teacherId && schedule.from && schedule.until;
  const preview = useClassCreatePreviewQuery({
    variables: { input: { ...schedule, name: 'Preview', subjectIds: [] } },
    skip: !ready,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });

  const [create] = useClassCreateMutation();
  const save = useSave();
  async function submit(given: ClassValues): Promise<void> {
    const input = { ...scheduleOf(given), ...descriptionOf(given) };
    const { data } = await save(create({ variables: { input } }), 'Class added');
    await navigate(`/classes/${data?.classCreate.id}`, { replace: true });
  }

  const back =
    batch && params.has('batch')
      ? { to: `/batches/${batch.id}`, label: batch.name }
      : { to: '/calendar', label: 'Calendar' };
  const batchField = (
    <SearchSelectField
      control={control}
      name="batchId"
      label="Batch"
      required
      {...batches}
      known={toChoices(batch ? [batch] : [])}
    />
  );
  return (
    <Page title="Add class" back={back}>
      <Prerequisites />
      <Form
        form={form}
        onSubmit={submit}
        submitLabel="Add class"
        actions={<LinkButton to={back.to} text="Cancel" />}
      >
        <div className="class-form">
          <ClassFields control={control} batchField={batchField}>
            <div>
              <SegmentedControl
                inline
                aria-label="Repeats"
                options={REPEATS}
                value={values.repeats ? 'weekly' : 'once'}
                onValueChange={(value) => setValue('repeats', value === 'weekly')}
              />
            </div>
            {values.repeats && <SlotFields form={form} />}
            {values.repeats ? (
              <div key="weekly" className="field-row">
                <DateField control={control} name="from" label="First day" required />
                <DateField control={control} name="until" label="Last day" required />
              </div>
            ) : (
              <div key="once" className="when-fields">
                <DateField control={control} name="from" label="Day" required />
                <TimeField control={control} name="slots.0.time" label="Time" />
                <NumberField control={control} name="slots.0.minutes" label="Length" unit="min" required />
              </div>
            )}
            <TimeZoneField
              control={control}
              name="timeZone"
              label="Time zone"
              placeholder={batch ? `${formatZone(batch.timeZone)}, as the batch` : "The batch's"}
              help="The times above are in this zone, and stay the same there when its clocks change."
            />
          </ClassFields>
          <DatePreview
            editing={false}
            waitingFor={ready ? undefined : 'Choose a batch, a teacher and the days'}
            dates={(preview.data ?? preview.previousData)?.classCreatePreview}
            error={preview.error}
            timeZone={schedule.timeZone ?? batch?.timeZone ?? format.timeZone}
          />
        </div>
      </Form>
    </Page>
  );
}
