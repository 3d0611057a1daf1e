import type { ReactElement } from 'react';
import { useWatch, type Control, type Path } from 'react-hook-form';
import { BACKGROUND } from '../../apollo/request-link';
import { locale } from '../../language/current';
import { t } from '../../language/t';
import { Field } from '../../ui/form/field';
import { SearchSelectField } from '../../ui/form/search-fields';
import { TypedInput } from '../../ui/inputs/typed-input';
import { amountIn } from './amount-spelling';
import { useLatestRateQuery } from './money.generated';

const CURRENCY_NAMES = new Intl.DisplayNames(locale, { type: 'currency' });
const CURRENCIES = Intl.supportedValuesOf('currency').map((code) => ({
  value: code,
  label: code,
  hint: CURRENCY_NAMES.of(code),
}));

/** The currency of the newest rate, or '' in a school that has none. */
export function useUsualCurrency(): string {
  return useLatestRateQuery({ context: BACKGROUND }).data?.rates.nodes[0]?.amount.currency ?? '';
}

interface AmountFieldsProps<Values extends { amount: string; currency: string }> {
  control: Control<Values>;
  help?: string;
  autoFocus?: boolean;
  fixedCurrency?: boolean;
}

/** A form's `amount` and `currency`, side by side. */
export function AmountFields<Values extends { amount: string; currency: string }>(
  props: AmountFieldsProps<Values>,
): ReactElement {
  const { control, help, autoFocus, fixedCurrency } = props;
  const currency = String(useWatch({ control, name: 'currency' as Path<Values> }));
  return (
    <div className="field-row">
      <Field<Values, string>
        control={control}
        name={'amount' as Path<Values>}
        label={t('Amount')}
        help={help}
        required
      >
        {(binding) => (
          // A phone's decimal keypad has no minus sign, so this keeps the whole keyboard.
          <TypedInput {...binding} spelling={amountIn(currency)} autoFocus={autoFocus} />
        )}
      </Field>
      <SearchSelectField
        control={control}
        name={'currency' as Path<Values>}
        label={t('Currency')}
        options={CURRENCIES}
        known={[{ value: currency, label: currency }]}
        disabled={fixedCurrency}
        required
      />
    </div>
  );
}
