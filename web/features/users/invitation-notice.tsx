import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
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
  if (!user.manageable || !user.active || !user.email || user.hasPassword) return null;

  async function send(): Promise<void> {
    await invite();
    refetchPeople();
    toast.success('The invitation is in the outbox');
  }

  async function showLink(): Promise<void> {
    setLink((await createLink()).data?.userInvitationLinkCreate);
  }

  return (
    <>
      <Notice
        title={isLockedOut ? 'Their password was cleared' : 'No password yet'}
        action={
          <div className="row">
            <Button text="Mail an invitation" onClick={send} />
            {mayCopy && <Button text="Copy invitation link" onClick={showLink} />}
          </div>
        }
      >
        They choose one by an invitation link, which works for 7 days.
      </Notice>
      {link && (
        <Dialog title="Invitation link" onClose={() => setLink(undefined)}>
          <div className="stack">
            <div>
              Give it to <bdi>{user.name}</bdi> and nobody else: whoever opens it first gets the account.
            </div>
            <CopyField label="Link" value={link} />
          </div>
        </Dialog>
      )}
    </>
  );
}
