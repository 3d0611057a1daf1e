import { Button, MenuDivider, MenuItem } from '@blueprintjs/core';
import { CalendarIcon, ChatIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useConfirm } from '../../ui/dialogs/confirm';
import { toast } from '../../ui/feedback/toast';
import { toastDeletion } from '../../ui/feedback/toast-deletion';
import { LinkButton } from '../../ui/inputs/link-button';
import { MoreMenu } from '../../ui/inputs/more-menu';
import {
  useContactsNamedQuery,
  useUserDeleteMutation,
  useUserPasswordResetSendMutation,
  useUserReactivateMutation,
  type AccountFragment,
} from './account.generated';
import { AdmitDialog } from './admit-dialog';
import { AnonymiseDialog } from './anonymise-dialog';
import { DeactivateDialog } from './deactivate-dialog';
import { EditPersonDialog } from './person-dialogs';
import { useRefetchPeople } from './use-refetch-people';

interface Props {
  user: AccountFragment;
}

type DialogName = 'edit' | 'admit' | 'deactivate' | 'anonymise';

function RareActions({ user, onOpen }: Props & { onOpen: (dialog: DialogName) => void }): ReactElement {
  const variables = { id: user.id };
  const [sendReset] = useUserPasswordResetSendMutation({ variables });
  const [reactivateUser] = useUserReactivateMutation({ variables });
  const [deleteUser] = useUserDeleteMutation({ variables });
  const mayAnonymise = useViewer().can('USERS_ANONYMISE');
  const confirm = useConfirm();
  const refetchPeople = useRefetchPeople();
  const navigate = useNavigate();

  async function run(action: () => Promise<unknown>, success: string): Promise<void> {
    await action();
    refetchPeople();
    toast.success(success);
  }

  async function remove(): Promise<void> {
    const message = t(
      'This cannot be undone, and the audit log keeps their name. If batches, classes or messages refer to them, they are deactivated instead.',
    );
    if (
      !(await confirm({
        title: t('Delete {user}?', { user: user.name }),
        message,
        confirmLabel: t('Delete'),
        danger: true,
      }))
    ) {
      return;
    }
    const { data } = await deleteUser();
    if (!data) return;
    toastDeletion(data.userDelete);
    if (data.userDelete.deleted) await navigate('/people', { replace: true });
    refetchPeople();
  }

  return (
    <MoreMenu label={t('More actions')}>
      {user.active && user.hasPassword && (
        <MenuItem
          text={t('Mail a password reset link')}
          onClick={() => run(sendReset, t('The link is in the outbox'))}
        />
      )}
      {user.active ? (
        <MenuItem text={t('Deactivate')} onClick={() => onOpen('deactivate')} />
      ) : (
        <MenuItem
          text={t('Reactivate')}
          onClick={() => run(reactivateUser, t('{user} is active again', { user: user.name }))}
        />
      )}
      <MenuDivider />
      <MenuItem text={t('Delete')} intent="danger" onClick={remove} />
      {mayAnonymise && <MenuItem text={t('Anonymise')} intent="danger" onClick={() => onOpen('anonymise')} />}
    </MoreMenu>
  );
}

/** Someone without an address has no login, and would never read the message. */
function useIsReachable({ id, name, email }: AccountFragment): boolean {
  const { data } = useContactsNamedQuery({ variables: { name }, skip: !email, context: BACKGROUND });
  return email !== null && (data?.contacts.nodes.some((contact) => contact.id === id) ?? false);
}

export function PersonActions({ user }: Props): ReactElement {
  const viewer = useViewer();
  const [dialog, setDialog] = useState<DialogName>();
  const close = (): void => setDialog(undefined);
  const isGuest = user.roles.includes('GUEST');
  const teaches = user.roles.includes('TEACHER') || user.roles.includes('SUPER_TEACHER');
  const isSelf = user.id === viewer.id;
  const isReachable = useIsReachable(user);

  return (
    <>
      {isReachable && <LinkButton to={`/chat?person=${user.id}`} icon={<ChatIcon />} text={t('Message')} />}
      {teaches && viewer.can('TIMETABLE_SEE') && (
        <LinkButton
          to={`/calendar?view=week&teacher=${user.id}`}
          icon={<CalendarIcon />}
          text={t('Timetable')}
        />
      )}
      {isSelf && <LinkButton to="/profile" text={t('Your profile')} />}
      {user.manageable && (
        <>
          {isGuest && user.active && (
            <Button
              intent={user.formerGuardian ? 'none' : 'primary'}
              text={t('Admit')}
              onClick={() => setDialog('admit')}
            />
          )}
          {!isGuest && <Button text={t('Edit')} onClick={() => setDialog('edit')} />}
          <RareActions user={user} onOpen={setDialog} />
        </>
      )}
      {dialog === 'edit' && <EditPersonDialog user={user} onClose={close} />}
      {dialog === 'admit' && <AdmitDialog user={user} onClose={close} />}
      {dialog === 'deactivate' && <DeactivateDialog user={user} onClose={close} />}
      {dialog === 'anonymise' && <AnonymiseDialog user={user} onClose={close} />}
    </>
  );
}
