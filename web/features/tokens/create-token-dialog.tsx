import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { SelectField, SwitchField, TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { useApiTokenCreateMutation } from './tokens.generated';

const DAY_MS = 24 * 60 * 60 * 1000;

const LIFETIMES = [
  { value: '7', label: t('In 7 days') },
  { value: '30', label: t('In 30 days') },
  { value: '90', label: t('In 90 days') },
  { value: '365', label: t('In a year') },
  { value: 'never', label: t('Never') },
];

const DEFAULTS = { name: '', readOnly: true, days: '90' };

interface CreateTokenDialogProps {
  onCreated: (secret: string) => void;
  onClose: () => void;
}

export function CreateTokenDialog({ onCreated, onClose }: CreateTokenDialogProps): ReactElement {
  const form = useForm({ defaultValues: DEFAULTS });
  // The secret stays out of the cache, so that it is gone once its dialog closes.
  const [create] = useApiTokenCreateMutation({ fetchPolicy: 'no-cache' });
  const refetch = useRefetch();

  async function submit({ name, readOnly, days }: typeof DEFAULTS): Promise<void> {
    const expiresAt = days === 'never' ? null : new Date(Date.now() + Number(days) * DAY_MS).toISOString();
    const { data } = await create({ variables: { name, readOnly, expiresAt } });
    refetch(['apiTokens']);
    if (data) onCreated(data.apiTokenCreate.secret);
  }

  return (
    <FormDialog
      title={t('Create token')}
      submitLabel={t('Create')}
      maxWidth="small"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="name"
        label={t('Name')}
        placeholder={t('Payroll export')}
        required
        autoFocus
      />
      <SelectField control={form.control} name="days" label={t('Expires')} options={LIFETIMES} required />
      <SwitchField
        control={form.control}
        name="readOnly"
        label={t('Read-only')}
        help={t('It can query and subscribe, but change nothing.')}
      />
    </FormDialog>
  );
}
