import { Button, MenuItem } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { rest } from '../../../apollo/rest';
import type { OwnerProofInput } from '../../../apollo/schema.generated';
import { leaveForProvider } from '../../../apollo/sign-on-trip';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { StatusTag } from '../../../ui/display/status-tag';
import { Loaded } from '../../../ui/feedback/loaded';
import { toast } from '../../../ui/feedback/toast';
import { MoreMenu } from '../../../ui/inputs/more-menu';
import {
  useSignInMethodsQuery,
  useUserSignOnUnlinkMutation,
  type MethodsFragment,
} from './methods.generated';
import { ProofDialog } from './proof-dialog';
import { RenewCodesDialog, SetUpDialog, TurnOffDialog } from './second-step-dialogs';

function SecondStep({ methods }: { methods: MethodsFragment }): ReactElement {
  const [dialog, setDialog] = useState<'setUp' | 'renew' | 'turnOff'>();
  const refetch = useRefetch();

  function close(): void {
    setDialog(undefined);
    refetch(['signInMethods']);
  }

  return (
    <div className="row spread">
      <div>
        <div className="row">
          {t('Second step')}
          {methods.secondStep ? (
            <StatusTag tone="success">{t('On')}</StatusTag>
          ) : (
            <StatusTag tone="neutral">{t('Off')}</StatusTag>
          )}
        </div>
        <div className="muted small">
          {methods.secondStep
            ? t('Recovery codes left: {count}', { count: methods.recoveryCodesLeft })
            : t('A code from your phone when you sign in, so that a stolen password is not enough.')}
        </div>
      </div>
      {methods.secondStep ? (
        <MoreMenu label={t('Change the second step')}>
          <MenuItem text={t('New recovery codes')} onClick={() => setDialog('renew')} />
          <MenuItem text={t('Move to another phone')} onClick={() => setDialog('setUp')} />
          {!methods.secondStepRequired && (
            <MenuItem text={t('Turn off')} intent="danger" onClick={() => setDialog('turnOff')} />
          )}
        </MoreMenu>
      ) : (
        <Button text={t('Set up')} onClick={() => setDialog('setUp')} />
      )}
      {dialog === 'setUp' && <SetUpDialog methods={methods} onClose={close} />}
      {dialog === 'renew' && <RenewCodesDialog methods={methods} onClose={close} />}
      {dialog === 'turnOff' && <TurnOffDialog methods={methods} onClose={close} />}
    </div>
  );
}

function SignOn({ methods, provider }: { methods: MethodsFragment; provider: string }): ReactElement {
  const [linking, setLinking] = useState(false);
  const [unlinkAccount] = useUserSignOnUnlinkMutation({ variables: { id: methods.id } });
  const refetch = useRefetch();

  async function link(body: OwnerProofInput): Promise<void> {
    const { url } = await rest<{ url: string }>('POST', '/api/authentication/sign-on/link/start', { body });
    leaveForProvider(url, { purpose: 'link', returnTo: '/profile' });
  }

  async function unlink(): Promise<void> {
    await unlinkAccount();
    refetch(['signInMethods']);
    toast.success(t('Account unlinked'));
  }

  return (
    <div className="row spread">
      <div>
        <div className="row">
          {provider}
          {methods.signOnLinked && <StatusTag tone="success">{t('Linked')}</StatusTag>}
        </div>
        <div className="muted small">
          {methods.signOnLinked ? methods.signOnEmail : t('Link your account there, and sign in with it.')}
        </div>
      </div>
      {!methods.signOnLinked && (
        <Button text={t('Link', { context: 'connect an account' })} onClick={() => setLinking(true)} />
      )}
      {methods.signOnLinked && methods.hasPassword && <Button text={t('Unlink')} onClick={unlink} />}
      {linking && (
        <ProofDialog
          title={t('Link {provider}', { provider })}
          submitLabel={t('Continue')}
          methods={methods}
          onSubmit={link}
          onClose={() => setLinking(false)}
        >
          {t('Next you sign in at {provider}. That account can then open this one.', { provider })}
        </ProofDialog>
      )}
    </div>
  );
}

/** The profile's rows for the second step and single sign-on. */
export function OwnMethods({ id }: { id: string }): ReactElement {
  const query = useSignInMethodsQuery({ variables: { id } });
  return (
    <Loaded query={query}>
      {({ signInMethods: methods }) => (
        <>
          <SecondStep methods={methods} />
          {methods.signOnName && <SignOn methods={methods} provider={methods.signOnName} />}
        </>
      )}
    </Loaded>
  );
}
