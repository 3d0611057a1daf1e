import { showInPlace } from '../../apollo/request-error';
import { useAuthenticate } from './auth-state';

export interface Credentials {
  email: string;
  password: string;
}

/** For a form's `onSubmit`. A refusal is shown in the form, beside what has to be typed again. */
export function useLogin(): (credentials: Credentials) => Promise<void> {
  const authenticate = useAuthenticate();
  return (credentials) =>
    authenticate('/api/authentication/login', credentials).catch((error: unknown) => {
      throw showInPlace(error);
    });
}
