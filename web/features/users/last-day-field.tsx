import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { t } from '../../language/t';
import { DateField } from '../../ui/form/date-fields';
import type { FieldProps } from '../../ui/form/field';

export function LastDayField<Values extends FieldValues>(
  props: Pick<FieldProps<Values>, 'control' | 'name'>,
): ReactElement {
  return (
    <DateField
      {...props}
      label={t('Last day in their batches')}
      help={t('Leave it empty for today. After it, they are on no register and get no class mail.')}
    />
  );
}
