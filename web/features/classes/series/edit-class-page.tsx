import { useEffect, useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import type { ClassUpdateInput } from '../../../apollo/schema.generated';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { toast } from '../../../ui/feedback/toast';
import { changedValues } from '../../../ui/form/changed-values';
import { DateField } from '../../../ui/form/date-fields';
import { Form } from '../../../ui/form/form';
import { TimeZoneField } from '../../../ui/form/search-fields';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Page } from '../../../ui/layout/page';
import { RecordPage } from '../../../ui/layout/record-page';
import { useSave } from '../../../ui/timetable/use-save';
import { useSettled } from '../use-settled';
import { ClassFields } from './class-fields';
import { descriptionOf, scheduleChangeOf, termsOf, valuesOf, type ClassValues } from './class-values';
import { DatePreview } from './date-preview';
import { PlannedChanges } from './period-list';
import { periodOn, plannedPeriods } from './periods';
import {
  useClassToEditQuery,
  useClassUpdateMutation,
  useClassUpdatePreviewQuery,
  type ClassDetailsFragment,
} from './series.generated';
import { SlotFields } from './slot-fields';
import { useTermsOnDisplay } from './use-terms-on-display';
import './class-form.css';

const APPLIES_TO = t(
  'The teacher, times and zone shown are those of this day, and your changes to them begin on it. The rest changes on every meeting.',
);
const NOTHING_TO_APPLY = t(
  'Nothing changes on this day. Choose a new teacher, time or zone, or correct a planned change.',
);

export function EditClassPage(): ReactElement {
  const { id = '' } = useParams();
  const change = useSearchParams()[0].get('change');
  // A form opens once, so it waits for the server rather than start from what is cached.
  const query = useClassToEditQuery({ variables: { id }, fetchPolicy: 'network-only' });
  return (
    <RecordPage
      kind={t('Class')}
      notFound={t('This class was not found')}
      query={query}
      record={query.data?.class}
      back={{ to: '/batches', label: t('Batches') }}
    >
      {(series) => {
        const corrects = plannedPeriods(series).find((period) => period.from === change)?.from;
        return <EditClassForm key={`${series.id} ${change}`} series={series} corrects={corrects} />;
      }}
    </RecordPage>
  );
}

interface EditClassFormProps {
  series: ClassDetailsFragment;
  /** The first day of the planned change that the form corrects. Without it, the form makes a new change. */
  corrects: string | undefined;
}

function EditClassForm({ series, corrects }: EditClassFormProps): ReactElement {
  const { id } = series;
  const navigate = useNavigate();
  const [opened] = useState(() => valuesOf(series, corrects));
  const form = useForm({ defaultValues: opened });
  const { control, clearErrors } = form;
  const typed = useWatch({ control }) as ClassValues;

  const terms = termsOf(periodOn(series, corrects ?? (typed.effectiveFrom || opened.effectiveFrom)));
  useTermsOnDisplay(form, terms);
  const saved = { ...opened, ...terms };
  const changeOf = (values: ClassValues): ClassUpdateInput => scheduleChangeOf(values, saved, corrects);
  const appliesNothing = (values: ClassValues): boolean =>
    values.effectiveFrom !== opened.effectiveFrom && Object.keys(changeOf(values)).length === 0;

  const input = useSettled(changeOf(typed));
  const changed = Object.keys(input).length > 0;
  // The day's error is about the other fields, and a field is checked again only when it changes itself.
  useEffect(() => {
    if (changed) clearErrors('effectiveFrom');
  }, [changed, clearErrors]);
  const preview = useClassUpdatePreviewQuery({
    variables: { id, input },
    skip: !changed,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });

  const [update] = useClassUpdateMutation();
  const save = useSave();
  const classPath = `/classes/${id}`;
  async function submit(values: ClassValues): Promise<void> {
    const edit = {
      ...changeOf(values),
      ...changedValues(descriptionOf(saved), descriptionOf(values)),
    };
    if (Object.keys(edit).length === 0) toast.blank(t('Nothing was changed'));
    else await save(update({ variables: { id, input: edit } }), t('Class saved'));
    await navigate(classPath, { replace: true });
  }

  return (
    <Page
      title={corrects ? t('Correct a planned change') : t('Edit class')}
      description={series.batch.name}
      back={{ to: classPath, label: series.name }}
    >
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={t('Save')}
        actions={<LinkButton to={classPath} text={t('Cancel')} />}
      >
        <div className="class-form">
          <ClassFields control={control} saved={series}>
            {saved.repeats ? (
              <>
                {!corrects && <PlannedChanges series={series} />}
                <SlotFields form={form} />
                <div className="field-row">
                  <TimeZoneField control={control} name="timeZone" label={t('Time zone')} required />
                  <DateField control={control} name="until" label={t('Last day')} required />
                </div>
                <DateField
                  control={control}
                  name="effectiveFrom"
                  label={t('Apply from')}
                  required
                  help={corrects ? t('The day on which this change begins.') : APPLIES_TO}
                  validate={(_day, values) => (appliesNothing(values) ? NOTHING_TO_APPLY : undefined)}
                />
              </>
            ) : (
              <p>
                {rich('This class meets once. To move it, <link>open its meeting</link> and reschedule it.', {
                  link: (words) => <Link to={classPath}>{words}</Link>,
                })}
              </p>
            )}
          </ClassFields>
          <DatePreview
            editing
            waitingFor={changed ? undefined : t('No meeting moves')}
            dates={(preview.data ?? preview.previousData)?.classUpdatePreview}
            error={preview.error}
            timeZone={input.timeZone ?? terms.timeZone}
          />
        </div>
      </Form>
    </Page>
  );
}
