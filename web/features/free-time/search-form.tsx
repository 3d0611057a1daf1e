import { useEffect, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { DateField } from '../../ui/form/date-fields';
import { NumberField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { MultiSelectField, SearchSelectField, TimeZoneField } from '../../ui/form/search-fields';
import { toChoices } from '../../ui/inputs/choice';
import { useBatchChoices, useSubjectChoices, useTeacherChoices } from '../../ui/timetable/choices';
import { useSearchedBatchQuery } from './free-time.generated';
import type { Search } from './search';

interface SearchFormProps {
  search: Search;
  onSearch: (search: Search) => void;
}

export function SearchForm({ search, onSearch }: SearchFormProps): ReactElement {
  const form = useForm({ values: search });
  const { control, getValues, setValue } = form;
  const subjects = useSubjectChoices();
  const teachers = useTeacherChoices();
  const batches = useBatchChoices({ managed: true });
  const batchId = useWatch({ control, name: 'batchId' });
  const batch = useSearchedBatchQuery({ variables: { id: batchId }, skip: !batchId, context: BACKGROUND })
    .data?.batch;

  // A class must lie within its batch's dates.
  useEffect(() => {
    if (batch && getValues('from') < batch.startDate) setValue('from', batch.startDate);
    if (batch?.endDate && getValues('until') > batch.endDate) setValue('until', batch.endDate);
  }, [batch, getValues, setValue]);

  return (
    <Form form={form} onSubmit={onSearch} submitLabel={t('Find times')}>
      <div className="field-row">
        <SearchSelectField
          control={control}
          name="subjectId"
          label={t('Subject')}
          placeholder={t('Any')}
          options={subjects}
        />
        <MultiSelectField
          control={control}
          name="teacherIds"
          label={t('Teachers')}
          placeholder={t('Any')}
          options={teachers}
        />
        <SearchSelectField
          control={control}
          name="batchId"
          label={t('Batch')}
          placeholder={t('Whose students must be free')}
          {...batches}
          known={toChoices(batch ? [batch] : [])}
        />
      </div>
      <div className="field-row">
        <NumberField control={control} name="minutes" label={t('Length')} unit="min" required />
        <DateField control={control} name="from" label={t('First day')} required />
        <DateField control={control} name="until" label={t('Last day')} required />
        <TimeZoneField control={control} name="timeZone" label={t('Time zone')} required />
      </div>
    </Form>
  );
}
