import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useViewer } from '../apollo/viewer';
import { AuthLayout } from '../features/auth/auth-layout';
import { useSignOut } from '../features/auth/auth-state';
import { useSignInMethodsQuery } from '../features/users/sign-in/methods.generated';
import { SetUpDialog } from '../features/users/sign-in/second-step-dialogs';
import { t } from '../language/t';
import { useRefetch } from '../live/hooks';

interface Props {
  settingUp: boolean;
  onSettingUp: (settingUp: boolean) => void;
}

export function SecondStepPage({ settingUp, onSettingUp }: Props): ReactElement {
  const { id, school } = useViewer();
  const methods = useSignInMethodsQuery({ variables: { id } }).data?.signInMethods;
  const refetch = useRefetch();
  const signOut = useSignOut();

  function close(): void {
    onSettingUp(false);
    refetch(['viewer']);
  }

  return (
    <AuthLayout
      title={t('Add a second step')}
      lead={t('{school} asks its admins and accountants for a code from their phone when they sign in.', {
        school: school.name,
      })}
      footer={<Button variant="minimal" text={t('Sign out')} onClick={signOut} />}
    >
      <Button intent="primary" text={t('Set up')} onClick={() => onSettingUp(true)} />
      {settingUp && methods && <SetUpDialog methods={methods} onClose={close} />}
    </AuthLayout>
  );
}
