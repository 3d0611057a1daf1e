import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../../language/t';
import { DateField } from '../../../ui/form/date-fields';
import { Form } from '../../../ui/form/form';
import { Section } from '../../../ui/layout/page';
import { firstOfMonth, useSchoolToday } from '../days';
import { useMoneySettingsUpdateMutation } from '../money.generated';

/** So that a school with years of summaries does not bill them by accident. */
export function FirstRun(): ReactElement {
  const form = useForm({ defaultValues: { billFrom: firstOfMonth(useSchoolToday()) } });
  const [update] = useMoneySettingsUpdateMutation();
  return (
    <Section title={t('From which day should Classwire bill?')}>
      <Form form={form} submitLabel={t('Start')} onSubmit={(input) => update({ variables: { input } })}>
        <div>
          {t(
            'Choose the first day that you have not billed and paid some other way. Nothing before it goes on an invoice or a pay statement. Your tax, address, logo and bank details go under Settings.',
          )}
        </div>
        <div className="row">
          <DateField control={form.control} name="billFrom" label={t('First day to bill')} required />
        </div>
      </Form>
    </Section>
  );
}
