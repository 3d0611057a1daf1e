import type { ReactElement } from 'react';
import type { Control, Path } from 'react-hook-form';
import { TextField } from '../../ui/form/fields';

interface Props<Values extends { password: string }> {
  control: Control<Values>;
  autoFocus?: boolean;
}

export function NewPasswordField<Values extends { password: string }>(props: Props<Values>): ReactElement {
  return (
    <TextField
      {...props}
      name={'password' as Path<Values>}
      label="Password"
      type="password"
      autoComplete="new-password"
      help="At least 10 characters. A few words make a good one."
      required
    />
  );
}
