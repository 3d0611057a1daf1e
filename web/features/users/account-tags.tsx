import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { formatEnum } from '../../ui/format';
import type { AccountFragment } from './account.generated';

/** The one thing most worth knowing about an account. */
export function AccountStatus({ user }: { user: AccountFragment }): ReactElement {
  if (user.anonymisedAt) return <StatusTag>{t('Anonymised')}</StatusTag>;
  if (!user.active) return <StatusTag tone="danger">{t('Deactivated')}</StatusTag>;
  if (user.formerGuardian) return <StatusTag>{t('Former guardian')}</StatusTag>;
  if (user.roles.includes('GUEST')) return <StatusTag tone="warning">{t('Waiting')}</StatusTag>;
  if (user.studentStatus && user.studentStatus !== 'ACTIVE') {
    return <StatusTag tone="violet">{formatEnum(user.studentStatus)}</StatusTag>;
  }
  if (!user.email) return <StatusTag>{t('No login')}</StatusTag>;
  if (!user.firstSignInAt) return <StatusTag tone="accent">{t('Never signed in')}</StatusTag>;
  return <StatusTag tone="success">{t('Active')}</StatusTag>;
}

export function EmailWithProof({
  user,
}: {
  user: Pick<AccountFragment, 'email' | 'emailProven'>;
}): ReactElement {
  return (
    <span className="row">
      <span className="prose">{user.email}</span>
      {user.emailProven ? (
        <StatusTag tone="success">{t('Confirmed')}</StatusTag>
      ) : (
        <StatusTag tone="warning">{t('Not confirmed')}</StatusTag>
      )}
    </span>
  );
}
