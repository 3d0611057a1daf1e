import { MenuDivider, MenuItem } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import type { PersonSectionProps } from '../../../feature';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Avatar } from '../../../ui/display/avatar';
import { StatusTag } from '../../../ui/display/status-tag';
import { toast } from '../../../ui/feedback/toast';
import { MoreMenu } from '../../../ui/inputs/more-menu';
import { Item } from '../../../ui/lists/item-list';
import { useUserInviteMutation } from '../account.generated';
import { useRefetchPeople } from '../use-refetch-people';
import {
  useGuardianLinkMutation,
  useGuardianUnlinkMutation,
  type GuardianRowFragment,
} from './family.generated';

interface Props {
  student: PersonSectionProps['person'];
  link: GuardianRowFragment;
}

export function GuardianItem({ student, link }: Props): ReactElement {
  const { guardian, contact, pays } = link;
  const mayOpenAdults = useViewer().can('USERS_MANAGE');
  return (
    <Item
      start={<Avatar person={guardian} />}
      title={guardian.name}
      to={mayOpenAdults ? `/people/${guardian.id}` : undefined}
      detail={
        <>
          <div>{contact?.email}</div>
          <bdi dir="ltr">{contact?.phone}</bdi>
        </>
      }
      end={
        <>
          {pays && <StatusTag tone="violet">{t('Pays')}</StatusTag>}
          {contact?.active === false && <StatusTag tone="danger">{t('Deactivated')}</StatusTag>}
          {contact?.active && !contact.hasPassword && (
            <StatusTag tone="accent">{t('No password yet')}</StatusTag>
          )}
          {student.manageable && <GuardianMenu student={student} link={link} />}
        </>
      }
    />
  );
}

function GuardianMenu({ student, link }: Props): ReactElement {
  const { guardian, contact, pays } = link;
  const [invite] = useUserInviteMutation({ variables: { id: guardian.id } });
  const [togglePayer] = useGuardianLinkMutation({
    variables: { studentId: student.id, guardianId: guardian.id, pays: !pays },
  });
  const [unlink] = useGuardianUnlinkMutation({ variables: { id: link.id } });
  const confirm = useConfirm();
  const refetchPeople = useRefetchPeople();
  const mayInvite = contact?.manageable && contact.active && contact.email && !contact.hasPassword;

  async function run(action: () => Promise<unknown>, success: string): Promise<void> {
    await action();
    refetchPeople();
    toast.success(success);
  }

  async function confirmUnlink(): Promise<void> {
    const confirmed = await confirm({
      title: t('Unlink {guardian}?', { guardian: guardian.name }),
      message: t('They at once stop seeing anything of {student}, and get no more mail about them.', {
        student: student.name,
      }),
      confirmLabel: t('Unlink'),
      danger: true,
    });
    if (confirmed) await run(unlink, t('{guardian} is unlinked', { guardian: guardian.name }));
  }

  return (
    <MoreMenu label={t('Actions for {guardian}', { guardian: guardian.name })}>
      {mayInvite && (
        <MenuItem
          text={t('Mail an invitation')}
          onClick={() => run(invite, t('The invitation is in the outbox'))}
        />
      )}
      <MenuItem
        text={pays ? t('No longer pays') : t('Make the payer')}
        onClick={() =>
          run(
            togglePayer,
            pays
              ? t('{name} no longer pays', { name: guardian.name })
              : t('{name} now pays', { name: guardian.name }),
          )
        }
      />
      <MenuDivider />
      <MenuItem text={t('Unlink')} intent="danger" onClick={confirmUnlink} />
    </MoreMenu>
  );
}
