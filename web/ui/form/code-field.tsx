import type { ReactElement } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import { t } from '../../language/t';
import { TextField } from './fields';

interface Props<Values extends FieldValues> {
  control: Control<Values>;
  autoFocus?: boolean;
  help?: string;
}

/** For the second step. It is no number field, since it also takes a recovery code. */
export function CodeField<Values extends { code: string }>(props: Props<Values>): ReactElement {
  const { help = t('The six digits in your authenticator app, or one of your recovery codes.'), ...field } =
    props;
  return (
    <TextField
      {...field}
      name={'code' as Path<Values>}
      label={t('Code')}
      autoComplete="one-time-code"
      help={help}
      required
    />
  );
}
