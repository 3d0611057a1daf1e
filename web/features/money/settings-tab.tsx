import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { Loaded } from '../../ui/feedback/loaded';
import { changedValues } from '../../ui/form/changed-values';
import { DateField } from '../../ui/form/date-fields';
import { Field } from '../../ui/form/field';
import { NumberField, SwitchField, TextAreaField, TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { TypedInput } from '../../ui/inputs/typed-input';
import { Section } from '../../ui/layout/page';
import { PERCENT } from './amount-spelling';
import { LogoEditor } from './logo-editor';
import {
  useMoneySettingsQuery,
  useMoneySettingsUpdateMutation,
  type MoneySettingsFragment,
} from './money.generated';
import { useSaved } from './use-saved';

export function SettingsTab(): ReactElement {
  return (
    <Loaded query={useMoneySettingsQuery()}>
      {({ moneySettings }) => (
        <div className="columns">
          <Section
            title={t('Billing and pay')}
            description={t('Documents that have been issued stay as they are.')}
          >
            <SettingsForm settings={moneySettings} />
          </Section>
          <Section title={t('Logo')} description={t('At the top of each new invoice')}>
            <LogoEditor logoId={moneySettings.logoId} />
          </Section>
        </div>
      )}
    </Loaded>
  );
}

function SettingsForm({ settings }: { settings: MoneySettingsFragment }): ReactElement {
  const stored = {
    billFrom: settings.billFrom ?? '',
    paymentDays: settings.paymentDays,
    taxPercent: settings.taxPercent,
    taxNumber: settings.taxNumber ?? '',
    address: settings.address ?? '',
    howToPay: settings.howToPay ?? '',
    chargeLateCancellations: settings.chargeLateCancellations,
    payLateCancellations: settings.payLateCancellations,
  };
  const form = useForm({ values: stored });
  const { control } = form;
  const [update] = useMoneySettingsUpdateMutation();
  const saved = useSaved();

  async function submit(values: typeof stored): Promise<void> {
    await update({ variables: { input: changedValues(stored, values) } });
    saved(t('Settings saved'));
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('Save')}>
      <div className="field-row">
        <DateField
          control={control}
          name="billFrom"
          label={t('First day to bill')}
          help={t('Nothing before it is billed or paid.')}
          required={stored.billFrom !== ''}
        />
        <NumberField
          control={control}
          name="paymentDays"
          label={t('Invoices are due after')}
          unit={t('days')}
          required
        />
      </div>
      <div className="field-row">
        <Field<typeof stored, string>
          control={control}
          name="taxPercent"
          label={t('Tax, in percent')}
          required
        >
          {(binding) => <TypedInput {...binding} spelling={PERCENT} inputMode="decimal" />}
        </Field>
        <TextField control={control} name="taxNumber" label={t('Tax number')} />
      </div>
      <TextAreaField control={control} name="address" label={t("The school's address")} />
      <TextAreaField
        control={control}
        name="howToPay"
        label={t('How to pay')}
        help={t('Bank details or other instructions, shown on each invoice.')}
      />
      <SwitchField
        control={control}
        name="chargeLateCancellations"
        label={t('Charge for late cancellations')}
        help={t("Those for a student's reason, with less than the notice in the school's settings.")}
      />
      <SwitchField
        control={control}
        name="payLateCancellations"
        label={t('Pay the teacher for late cancellations')}
      />
    </Form>
  );
}
