import { Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useForm, type Control } from 'react-hook-form';
import { t } from '../../language/t';
import { toast } from '../../ui/feedback/toast';
import { changedValues } from '../../ui/form/changed-values';
import { Field } from '../../ui/form/field';
import { TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { useRefetchWebhooks } from './use-refetch-webhooks';
import {
  useWebhookCreateMutation,
  useWebhookUpdateMutation,
  type WebhookDetailsFragment,
} from './webhooks.generated';

const EVENTS = {
  'summary.submitted': t('A teacher submits a summary'),
  'summary.approved': t('A summary is approved'),
  'summary.rejected': t('A summary is rejected or reopened'),
  'meeting.changed': t('A meeting is added, changed or removed'),
  'meeting.cancelled': t('A meeting is cancelled'),
  'absence.reported': t('An absence is reported'),
  'user.created': t('A person is added, or registers'),
  'enrolment.changed': t('A student joins or leaves a batch'),
  'invoice.issued': t('An invoice is issued'),
  'invoice.paid': t('An invoice is paid in full'),
};

interface Values {
  url: string;
  description: string;
  events: string[];
}

function WebhookFields({ control }: { control: Control<Values> }): ReactElement {
  return (
    <>
      <TextField
        control={control}
        name="url"
        type="url"
        label={t('Address', { context: 'URL' })}
        help={t('It starts with https://. It is sent ids and statuses, and never a name or a text.')}
        required
        autoFocus
      />
      <TextField control={control} name="description" label={t('What it is for')} />
      <Field<Values, string[]> control={control} name="events" label={t('Events')} required>
        {({ value: chosen, onChange, input }) => (
          <div
            className="webhook-events"
            role="group"
            aria-label={t('Events')}
            aria-describedby={input['aria-describedby']}
          >
            {Object.entries(EVENTS).map(([type, meaning], index) => (
              <Checkbox
                key={type}
                inputRef={index === 0 ? input.ref : undefined}
                checked={chosen.includes(type)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...chosen, type] : chosen.filter((other) => other !== type))
                }
              >
                <code className="webhook-code">{type}</code>
                <span className="muted small">{meaning}</span>
              </Checkbox>
            ))}
          </div>
        )}
      </Field>
    </>
  );
}

export function AddWebhookDialog(props: {
  onCreated: (secret: string) => void;
  onClose: () => void;
}): ReactElement {
  const form = useForm<Values>({ defaultValues: { url: '', description: '', events: [] } });
  // The secret stays out of the cache, so that it is gone once its dialog closes.
  const [create] = useWebhookCreateMutation({ fetchPolicy: 'no-cache' });
  const refetch = useRefetchWebhooks();

  async function submit(variables: Values): Promise<void> {
    const { data } = await create({ variables });
    refetch();
    if (data) props.onCreated(data.webhookCreate.secret);
  }

  return (
    <FormDialog
      title={t('Add webhook')}
      submitLabel={t('Add')}
      form={form}
      onSubmit={submit}
      onClose={props.onClose}
    >
      <WebhookFields control={form.control} />
    </FormDialog>
  );
}

export function EditWebhookDialog(props: {
  webhook: WebhookDetailsFragment;
  onClose: () => void;
}): ReactElement {
  const { id, url, description, events } = props.webhook;
  const saved: Values = { url, description: description ?? '', events };
  const form = useForm({ values: saved });
  const [update] = useWebhookUpdateMutation();

  async function submit(values: Values): Promise<void> {
    await update({ variables: { id, ...changedValues(saved, values) } });
    toast.success(t('Webhook saved'));
  }

  return (
    <FormDialog
      title={t('Edit webhook')}
      submitLabel={t('Save')}
      form={form}
      onSubmit={submit}
      onClose={props.onClose}
    >
      <WebhookFields control={form.control} />
    </FormDialog>
  );
}
