import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../../language/t';
import { DateField } from '../../../ui/form/date-fields';
import { FormDialog } from '../../../ui/form/form';
import { formatTotals } from '../amount';
import { useSchoolToday } from '../days';
import { sumByCurrency } from '../sum-by-currency';
import { useSaved } from '../use-saved';
import { usePayStatementsMarkPaidMutation, type ListedPayStatementFragment } from './pay.generated';

interface MarkPaidDialogProps {
  statements: readonly ListedPayStatementFragment[];
  onClose: () => void;
}

export function MarkPaidDialog({ statements, onClose }: MarkPaidDialogProps): ReactElement {
  const form = useForm({ defaultValues: { paidOn: useSchoolToday() } });
  const [mark] = usePayStatementsMarkPaidMutation();
  const saved = useSaved();
  const count = t('{count, plural, one {# statement} other {# statements}}', { count: statements.length });
  const totals = sumByCurrency(statements.map(({ total }) => total));

  async function submit({ paidOn }: { paidOn: string }): Promise<void> {
    await mark({ variables: { ids: statements.map(({ id }) => id), paidOn } });
    saved(t('{count} marked as paid', { count }));
  }

  return (
    <FormDialog
      title={t('Mark as paid')}
      submitLabel={t('Mark as paid')}
      maxWidth="small"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <div>
        {count}: {formatTotals(totals)}
      </div>
      <DateField control={form.control} name="paidOn" label={t('Paid on')} required />
    </FormDialog>
  );
}
