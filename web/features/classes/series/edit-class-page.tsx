import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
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
import { descriptionOf, scheduleChangeOf, valuesOf, type ClassValues } from './class-values';
import { DatePreview } from './date-preview';
import {
  useClassToEditQuery,
  useClassUpdateMutation,
  useClassUpdatePreviewQuery,
  type ClassDetailsFragment,
} from './series.generated';
import { SlotFields } from './slot-fields';
import './class-form.css';

export function EditClassPage(): ReactElement {
  const { id = '' } = useParams();
  // A form opens once, so it waits for the server rather than start from what is cached.
  const query = useClassToEditQuery({ variables: { id }, fetchPolicy: 'network-only' });
  return (
    <RecordPage
      kind="Class"
      query={query}
      record={query.data?.class}
      back={{ to: '/batches', label: 'Batches' }}
    >
      {(series) => <EditClassForm key={series.id} series={series} />}
    </RecordPage>
  );
}

function EditClassForm({ series }: { series: ClassDetailsFragment }): ReactElement {
  const { id } = series;
  const navigate = useNavigate();
  const [saved] = useState(() => valuesOf(series));
  const form = useForm({ defaultValues: saved });
  const { control } = form;
  const change = scheduleChangeOf(useWatch({ control }) as ClassValues, saved);

  const input = useSettled(change);
  const changed = Object.keys(input).length > 0;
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
      ...scheduleChangeOf(values, saved),
      ...changedValues(descriptionOf(saved), descriptionOf(values)),
    };
    await save(update({ variables: { id, input: edit } }), 'Class saved');
    await navigate(classPath, { replace: true });
  }

  return (
    <Page title="Edit class" description={series.batch.name} back={{ to: classPath, label: series.name }}>
      <Form
        form={form}
        onSubmit={submit}
        submitLabel="Save"
        actions={<LinkButton to={classPath} text="Cancel" />}
      >
        <div className="class-form">
          <ClassFields control={control} saved={series}>
            {saved.repeats ? (
              <>
                <SlotFields form={form} />
                <div className="field-row">
                  <TimeZoneField control={control} name="timeZone" label="Time zone" required />
                  <DateField control={control} name="until" label="Last day" required />
                </div>
                <DateField
                  control={control}
                  name="effectiveFrom"
                  label="Apply from"
                  help="A new teacher, times or zone apply from this day on. The rest changes on every meeting."
                />
              </>
            ) : (
              <p>
                This class meets once. To move it, <Link to={classPath}>open its meeting</Link> and reschedule
                it.
              </p>
            )}
          </ClassFields>
          <DatePreview
            editing
            waitingFor={changed ? undefined : 'No meeting moves'}
            dates={(preview.data ?? preview.previousData)?.classUpdatePreview}
            error={preview.error}
            timeZone={input.timeZone ?? series.timeZone}
          />
        </div>
      </Form>
    </Page>
  );
}
