import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import type { RateBasis, RateKind } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { DateField } from '../../../ui/form/date-fields';
import { SelectField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { SearchSelectField } from '../../../ui/form/search-fields';
import { formatEnum } from '../../../ui/format';
import { AmountFields, useUsualCurrency } from '../amount-fields';
import { useSchoolToday } from '../days';
import { useMoneyChoices } from '../use-money-choices';
import { useSaved } from '../use-saved';
import { PEOPLE } from './kinds';
import { useRateSetMutation } from './rates.generated';

const BASES: Record<RateKind, RateBasis[]> = {
  FEE: ['PER_HOUR', 'PER_MEETING', 'PER_MONTH'],
  PAY: ['PER_HOUR', 'PER_MEETING'],
};

interface RateValues {
  personId: string;
  batchId: string;
  basis: RateBasis;
  amount: string;
  currency: string;
  from: string;
}

/** What the form opens with. */
export type RateStart = Partial<RateValues> & { kind: RateKind };

export function RateDialog({ start, onClose }: { start: RateStart; onClose: () => void }): ReactElement {
  const { kind, ...given } = start;
  const today = useSchoolToday();
  const currency = useUsualCurrency();
  const form = useForm<RateValues>({
    values: { personId: '', batchId: '', basis: 'PER_HOUR', amount: '', currency, from: today, ...given },
  });
  const { control } = form;
  const from = form.watch('from');
  const [setRate] = useRateSetMutation();
  const saved = useSaved();

  async function submit({ personId, batchId, ...rate }: RateValues): Promise<void> {
    await setRate({
      variables: { input: { ...rate, kind, personId: personId || null, batchId: batchId || null } },
    });
    saved(t('Rate saved'));
  }

  return (
    <FormDialog
      title={kind === 'FEE' ? t('Set a fee') : t('Set a rate of pay')}
      submitLabel={t('Save')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <AmountFields control={control} autoFocus />
      <div className="field-row">
        <SelectField
          control={control}
          name="basis"
          label={t('Counted')}
          options={BASES[kind].map((value) => ({ value, label: formatEnum(value) }))}
        />
        <DateField control={control} name="from" label={t('From')} required />
      </div>
      <div className="field-row">
        <SearchSelectField
          {...useMoneyChoices(PEOPLE[kind].choices, start.personId)}
          control={control}
          name="personId"
          label={PEOPLE[kind].label}
          placeholder={PEOPLE[kind].all}
        />
        <SearchSelectField
          {...useMoneyChoices('BATCH', start.batchId)}
          control={control}
          name="batchId"
          label={t('Batch')}
          placeholder={t('All batches')}
        />
      </div>
      {from && from < today && (
        <Notice>
          {t(
            'This starts in the past. Where it changes what is already on a document, the next one carries the difference.',
          )}
        </Notice>
      )}
    </FormDialog>
  );
}
