import type { ReactElement } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import { t } from '../../language/t';
import { TextField } from '../../ui/form/fields';

interface Props<Values extends FieldValues> {
  control: Control<Values>;
  autoFocus?: boolean;
}

export function EmailField<Values extends { email: string }>(props: Props<Values>): ReactElement {
  return (
    <TextField
      {...props}
      name={'email' as Path<Values>}
      label={t('Email')}
      type="email"
      autoComplete="username"
      required
    />
  );
}

export function PasswordField<Values extends { password: string }>(props: Props<Values>): ReactElement {
  return (
    <TextField
      {...props}
      name={'password' as Path<Values>}
      label={t('Password')}
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

export function NewPasswordField<Values extends { password: string }>(props: Props<Values>): ReactElement {
  return (
    <TextField
      {...props}
      name={'password' as Path<Values>}
      label={t('Password')}
      type="password"
      autoComplete="new-password"
      help={t('At least 10 characters. A few words make a good one.')}
      required
    />
  );
}
