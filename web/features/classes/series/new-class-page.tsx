import { SegmentedControl } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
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
  { value: 'weekly', label: t('Every week') },
  { value: 'once', label: t('Once') },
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
    variables: { input: { ...schedule, name: t('Preview'), subjectIds: [] } },
    skip: !ready,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });

  const [create] = useClassCreateMutation();
  const save = useSave();
  async function submit(given: ClassValues): Promise<void> {
    const input = { ...scheduleOf(given), ...descriptionOf(given) };
    const { data } = await save(create({ variables: { input } }), t('Class added'));
    await navigate(`/classes/${data?.classCreate.id}`, { replace: true });
  }

  const back =
    batch && params.has('batch')
      ? { to: `/batches/${batch.id}`, label: batch.name }
      : { to: '/calendar', label: t('Calendar') };
  const batchField = (
    <SearchSelectField
      control={control}
      name="batchId"
      label={t('Batch')}
      required
      {...batches}
      known={toChoices(batch ? [batch] : [])}
    />
  );
  return (
    <Page title={t('Add class')} back={back}>
      <Prerequisites />
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={t('Add class')}
        actions={<LinkButton to={back.to} text={t('Cancel')} />}
      >
        <div className="class-form">
          <ClassFields control={control} batchField={batchField}>
            <div>
              <SegmentedControl
                inline
                aria-label={t('Repeats')}
                options={REPEATS}
                value={values.repeats ? 'weekly' : 'once'}
                onValueChange={(value) => setValue('repeats', value === 'weekly')}
              />
            </div>
            {values.repeats && <SlotFields form={form} />}
            {values.repeats ? (
              <div key="weekly" className="field-row">
                <DateField control={control} name="from" label={t('First day')} required />
                <DateField control={control} name="until" label={t('Last day')} required />
              </div>
            ) : (
              <div key="once" className="when-fields">
                <DateField control={control} name="from" label={t('Day')} required />
                <TimeField control={control} name="slots.0.time" label={t('Time')} />
                <NumberField
                  control={control}
                  name="slots.0.minutes"
                  label={t('Length')}
                  unit="min"
                  required
                />
              </div>
            )}
            <TimeZoneField
              control={control}
              name="timeZone"
              label={t('Time zone')}
              placeholder={
                batch ? t('{zone}, as the batch', { zone: formatZone(batch.timeZone) }) : t("The batch's")
              }
              help={t('The times above are in this zone, and stay the same there when its clocks change.')}
            />
          </ClassFields>
          <DatePreview
            editing={false}
            waitingFor={ready ? undefined : t('Choose a batch, a teacher and the days')}
            dates={(preview.data ?? preview.previousData)?.classCreatePreview}
            error={preview.error}
            timeZone={schedule.timeZone ?? batch?.timeZone ?? format.timeZone}
          />
        </div>
      </Form>
    </Page>
  );
}
