import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { Dialog } from '../../ui/dialogs/dialog';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { CopyField } from '../../ui/inputs/copy-field';
import {
  useMailServerQuery,
  useUserInvitationLinkCreateMutation,
  useUserInviteMutation,
  type AccountFragment,
} from './account.generated';
import { useSignInMethodsQuery } from './sign-in/methods.generated';
import { useRefetchPeople } from './use-refetch-people';

/** The ways to let in someone who has no password yet. */
export function InvitationNotice({ user }: { user: AccountFragment }): ReactElement | null {
  const variables = { id: user.id };
  const [invite] = useUserInviteMutation({ variables });
  const [createLink] = useUserInvitationLinkCreateMutation({ variables, fetchPolicy: 'no-cache' });
  const [link, setLink] = useState<string>();
  const isAdmin = useViewer().can('SCHOOL_ADMINISTER');
  const isLockedOut = Boolean(user.firstSignInAt) && !user.hasPassword;
  const { data } = useMailServerQuery({ skip: !isAdmin || !isLockedOut, context: BACKGROUND });
  const mayCopy = isAdmin && (!user.firstSignInAt || data?.outbox.smtpConfigured === false);
  const refetchPeople = useRefetchPeople();
  const methods = useSignInMethodsQuery({
    variables,
    skip: !user.manageable || !isLockedOut,
    context: BACKGROUND,
  });
  // Whoever uses single sign-on needs no password.
  if (isLockedOut && methods.data?.signInMethods.signOnLinked !== false) return null;
  if (!user.manageable || !user.active || !user.email || user.hasPassword) return null;

  async function send(): Promise<void> {
    await invite();
    refetchPeople();
    toast.success(t('The invitation is in the outbox'));
  }

  async function showLink(): Promise<void> {
    setLink((await createLink()).data?.userInvitationLinkCreate);
  }

  return (
    <>
      <Notice
        title={isLockedOut ? t('Their password was cleared') : t('No password yet')}
        action={
          <div className="row">
            <Button text={t('Mail an invitation')} onClick={send} />
            {mayCopy && <Button text={t('Copy invitation link')} onClick={showLink} />}
          </div>
        }
      >
        {t('They choose one by an invitation link, which works for 7 days.')}
      </Notice>
      {link && (
        <Dialog title={t('Invitation link')} onClose={() => setLink(undefined)}>
          <div className="stack">
            <div>
              {rich('Give it to {user} and nobody else: whoever opens it first gets the account.', {
                user: <bdi>{user.name}</bdi>,
              })}
            </div>
            <CopyField label={t('Link', { context: 'address' })} value={link} />
          </div>
        </Dialog>
      )}
    </>
  );
}
