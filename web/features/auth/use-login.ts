import { useState } from 'react';
import { showInPlace } from '../../apollo/request-error';
import { useAuthenticate } from './auth-state';

export const LOGIN_ROUTE = '/api/authentication/login';

export interface Credentials {
  email: string;
  password: string;
  code: string;
}

interface Login {
  /** The account has a second step, so the form must show its field. */
  asksCode: boolean;
  /** For a form's `onSubmit`. It answers false when it has only found that a code is needed. A refusal shows in the form. */
  login: (body: object) => Promise<boolean>;
}

/** Signs in by any of the routes that do. */
export function useLogin(route: string): Login {
  const authenticate = useAuthenticate();
  const [asksCode, setAsksCode] = useState(false);

  async function login(body: object): Promise<boolean> {
    try {
      await authenticate(route, body);
      return true;
    } catch (error) {
      const refusal = showInPlace(error);
      if (asksCode || !refusal.fields.code) throw refusal;
      setAsksCode(true);
      return false;
    }
  }

  return { asksCode, login };
}
