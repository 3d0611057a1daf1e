import type { ReactElement, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { OwnerProofInput } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Dialog } from '../../../ui/dialogs/dialog';
import { CodeField } from '../../../ui/form/code-field';
import { TextField } from '../../../ui/form/fields';
import { Form, SubmitButton } from '../../../ui/form/form';
import type { MethodsFragment } from './methods.generated';

const FORM_ID = 'owner-proof';

export const CURRENT_PASSWORD = {
  name: 'currentPassword',
  label: t('Current password'),
  type: 'password',
  autoComplete: 'current-password',
  required: true,
} as const;

export interface MethodsDialogProps {
  methods: MethodsFragment;
  onClose: () => void;
}

interface Props extends MethodsDialogProps {
  title: string;
  submitLabel: string;
  danger?: boolean;
  /** It closes the dialog, or puts the next one in its place. */
  onSubmit: (proof: OwnerProofInput) => Promise<void>;
  children: ReactNode;
}

/** Asks for whatever the account signs in with, before a change to that. */
export function ProofDialog(props: Props): ReactElement {
  const { methods, title, submitLabel, danger, onSubmit, onClose, children } = props;
  const form = useForm({ defaultValues: { currentPassword: '', code: '' } });
  const footer = <SubmitButton form={form} formId={FORM_ID} text={submitLabel} danger={danger} />;
  return (
    <Dialog title={title} maxWidth="small" ignoreOutsideClick footer={footer} onClose={onClose}>
      <Form id={FORM_ID} form={form} onSubmit={onSubmit}>
        <div>{children}</div>
        {methods.hasPassword && <TextField control={form.control} {...CURRENT_PASSWORD} autoFocus />}
        {methods.secondStep && <CodeField control={form.control} autoFocus={!methods.hasPassword} />}
      </Form>
    </Dialog>
  );
}
