import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import type { RateKind } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { DateField } from '../../../ui/form/date-fields';
import { TextField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { SearchSelectField } from '../../../ui/form/search-fields';
import { AmountFields, useUsualCurrency } from '../amount-fields';
import { useSchoolToday } from '../days';
import { useMoneyChoices } from '../use-money-choices';
import { useSaved } from '../use-saved';
import { PEOPLE } from './kinds';
import { useManualLineAddMutation } from './rates.generated';

interface ManualLineDialogProps {
  kind: RateKind;
  personId?: string;
  onClose: () => void;
}

export function ManualLineDialog({ kind, personId = '', onClose }: ManualLineDialogProps): ReactElement {
  const today = useSchoolToday();
  const start = { personId, amount: '', currency: useUsualCurrency(), reason: '', day: today };
  const form = useForm({ values: start });
  const { control } = form;
  const [add] = useManualLineAddMutation();
  const saved = useSaved();
  const isFee = kind === 'FEE';

  async function submit(line: typeof start): Promise<void> {
    await add({ variables: { input: { ...line, kind } } });
    saved(isFee ? t('Line added. It joins the invoice when you next draft.') : t('Line added'));
  }

  return (
    <FormDialog
      title={isFee ? t('Add a fee or a discount') : t('Add pay or a deduction')}
      submitLabel={t('Add')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <SearchSelectField
        {...useMoneyChoices(PEOPLE[kind].choices, personId)}
        control={control}
        name="personId"
        label={PEOPLE[kind].label}
        required
      />
      <TextField
        control={control}
        name="reason"
        label={t('Reason')}
        help={t('Shown on the document.')}
        required
      />
      <AmountFields
        control={control}
        help={isFee ? t('A discount starts with a minus sign.') : t('A deduction starts with a minus sign.')}
      />
      <DateField
        control={control}
        name="day"
        label={t('Day')}
        help={t('The first month end through this day includes it.')}
        required
      />
    </FormDialog>
  );
}
