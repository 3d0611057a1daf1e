import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { t } from '../../language/t';
import { toast } from '../../ui/feedback/toast';
import { TimeField } from '../../ui/form/date-fields';
import { NumberField, SwitchField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { formatZone, useFormat } from '../../ui/format';
import {
  useNotificationSettingsUpdateMutation,
  type OwnNotificationSettingsFragment,
} from './settings-page.generated';

export function TimesForm({ settings }: { settings: OwnNotificationSettingsFragment }): ReactElement {
  const { timeZone } = useFormat();
  const { from = '21:00', until = '07:00' } = settings.quietHours ?? {};
  const saved = {
    reminderMinutes: settings.reminderMinutes,
    hasQuietHours: settings.quietHours !== null,
    quietHours: { from, until },
  };
  const form = useForm({ values: saved });
  const { control } = form;
  const showsQuietHours = useWatch({ control, name: 'hasQuietHours' });
  const [update] = useNotificationSettingsUpdateMutation();

  async function submit({ reminderMinutes, hasQuietHours, quietHours }: typeof saved): Promise<void> {
    await update({
      variables: { input: { reminderMinutes, quietHours: hasQuietHours ? quietHours : null } },
    });
    toast.success(t('Times saved'));
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('Save times')}>
      {settings.choices.some(({ kind }) => kind === 'CLASS_SOON') && (
        <NumberField
          control={control}
          name="reminderMinutes"
          label={t('Remind me before a class')}
          help={t('From 10 minutes to a day.')}
          unit="min"
          required
        />
      )}
      <SwitchField
        control={control}
        name="hasQuietHours"
        label={t('Quiet hours')}
        help={t('Pushes, and mail about what is unread, wait until they end. In {zone} time.', {
          zone: formatZone(timeZone),
        })}
      />
      {showsQuietHours && (
        <div className="field-row">
          <TimeField control={control} name="quietHours.from" label={t('From')} required />
          <TimeField control={control} name="quietHours.until" label={t('Until')} required />
        </div>
      )}
    </Form>
  );
}
