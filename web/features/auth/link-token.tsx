import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { showInPlace } from '../../apollo/request-error';
import { t } from '../../language/t';
import { AuthLayout } from './auth-layout';

/** The secret of the link that opened this page. */
export function useLinkToken(): string | null {
  return useSearchParams()[0].get('token');
}

/** A used or expired link is explained in the form, where the way to get another is in sight. */
export function explainInForm(error: unknown): never {
  throw showInPlace(error);
}

export function IncompleteLink(): ReactElement {
  return (
    <AuthLayout
      title={t('This link is incomplete')}
      lead={t(
        'Part of the address is missing. Open the link again, or copy the whole of it into the address bar.',
      )}
    />
  );
}
