import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import type { PersonSectionProps } from '../../../feature';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { toast } from '../../../ui/feedback/toast';
import { Section } from '../../../ui/layout/page';
import {
  useSignInMethodsQuery,
  useUserSecondStepRemoveMutation,
  useUserSignOnUnlinkMutation,
} from './methods.generated';

/** On a person's page: what an admin can take away when a phone or an account is lost. */
export function ManagedMethods({ person }: PersonSectionProps): ReactElement | null {
  const variables = { id: person.id };
  const skip = useViewer().id === person.id || !person.manageable;
  const methods = useSignInMethodsQuery({ variables, skip, context: BACKGROUND }).data?.signInMethods;
  const [removeStep] = useUserSecondStepRemoveMutation({ variables });
  const [unlinkAccount] = useUserSignOnUnlinkMutation({ variables });
  const confirm = useConfirm();
  if (!methods?.secondStep && !methods?.signOnLinked) return null;

  async function remove(): Promise<void> {
    const message = t(
      'Make sure that it is really they who ask. They are signed out everywhere, and told by mail.',
    );
    if (
      !(await confirm({
        title: t('Remove the second step of {name}?', { name: person.name }),
        message,
        confirmLabel: t('Remove'),
        danger: true,
      }))
    ) {
      return;
    }
    await removeStep();
    toast.success(t('The second step is off'));
  }

  async function unlink(): Promise<void> {
    const message = t(
      'They are signed out everywhere. An account with their verified address is linked when it next signs in.',
    );
    if (
      !(await confirm({
        title: t('Unlink the account of {name}?', { name: person.name }),
        message,
        confirmLabel: t('Unlink'),
        danger: true,
      }))
    ) {
      return;
    }
    await unlinkAccount();
    toast.success(t('Account unlinked'));
  }

  return (
    <Section title={t('Signing in')}>
      {methods.secondStep && (
        <div className="row spread">
          {t('The second step is on')}
          <Button text={t('Remove')} onClick={remove} />
        </div>
      )}
      {methods.signOnLinked && (
        <div className="row spread">
          <div>
            {methods.signOnName}
            <div className="muted small">{methods.signOnEmail}</div>
          </div>
          <Button text={t('Unlink')} onClick={unlink} />
        </div>
      )}
    </Section>
  );
}
