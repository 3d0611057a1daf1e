import type { ReactElement, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';

interface ReasonDialogProps {
  title: string;
  submitLabel: string;
  onSubmit: (reason: string) => Promise<void>;
  onClose: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks why, before something is undone for good. */
export function ReasonDialog({ onSubmit, children, ...dialog }: ReasonDialogProps): ReactElement {
  const form = useForm({ defaultValues: { reason: '' } });
  return (
    <FormDialog {...dialog} danger form={form} onSubmit={({ reason }) => onSubmit(reason)}>
      <div>{children}</div>
      <TextField
        control={form.control}
        name="reason"
        label={t('Reason')}
        help={t('The payer sees it.')}
        required
        autoFocus
      />
    </FormDialog>
  );
}
