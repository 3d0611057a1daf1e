import { AnchorButton, Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { QRCodeSVG } from 'qrcode.react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../../language/t';
import { Dialog } from '../../../ui/dialogs/dialog';
import { toast } from '../../../ui/feedback/toast';
import { CodeField } from '../../../ui/form/code-field';
import { Form, SubmitButton } from '../../../ui/form/form';
import { CopyField } from '../../../ui/inputs/copy-field';
import {
  useRecoveryCodesRenewMutation,
  useSecondStepConfirmMutation,
  useSecondStepStartMutation,
  useSecondStepTurnOffMutation,
  type SecondStepStartMutation,
} from './methods.generated';
import { ProofDialog, type MethodsDialogProps } from './proof-dialog';
import './second-step.css';

const UNCACHED = { fetchPolicy: 'no-cache' } as const;
const SCAN_FORM_ID = 'second-step-scan';

type Setup = SecondStepStartMutation['secondStepStart'];

function RecoveryCodesDialog({
  codes,
  onClose,
}: {
  codes: readonly string[];
  onClose: () => void;
}): ReactElement {
  const footer = (
    <>
      <AnchorButton
        icon={<DownloadIcon />}
        text={t('Download')}
        href={`data:text/plain,${encodeURIComponent(codes.join('\n'))}`}
        download="classwire-recovery-codes.txt"
      />
      <Button intent="primary" text={t('I have saved them')} onClick={onClose} />
    </>
  );
  return (
    <Dialog title={t('Your recovery codes')} ignoreOutsideClick footer={footer} onClose={onClose}>
      <div className="stack">
        <div>
          {t(
            'If you lose your phone, each of these stands in for its code once. Keep them somewhere else: they are not shown again.',
          )}
        </div>
        <ul className="recovery-codes" dir="ltr">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

interface ScanProps {
  setup: Setup;
  onConfirmed: (recoveryCodes?: readonly string[]) => void;
  onClose: () => void;
}

function ScanDialog({ setup, onConfirmed, onClose }: ScanProps): ReactElement {
  const form = useForm({ defaultValues: { code: '' } });
  const [confirm] = useSecondStepConfirmMutation(UNCACHED);

  async function submit(variables: { code: string }): Promise<void> {
    onConfirmed((await confirm({ variables })).data?.secondStepConfirm);
  }

  const footer = <SubmitButton form={form} formId={SCAN_FORM_ID} text={t('Turn on')} />;
  return (
    <Dialog title={t('Add it to your app')} ignoreOutsideClick footer={footer} onClose={onClose}>
      <div className="stack">
        <div>{t('Scan this with an authenticator app, or copy the key into one.')}</div>
        <QRCodeSVG
          className="second-step-qr"
          value={setup.uri}
          size={196}
          marginSize={4}
          title={t('QR code of the key')}
        />
        <CopyField label={t('Key')} value={setup.secret} />
        <Form id={SCAN_FORM_ID} form={form} onSubmit={submit}>
          <CodeField control={form.control} help={t('The six digits that the app now shows.')} autoFocus />
        </Form>
      </div>
    </Dialog>
  );
}

/** Turns the second step on, or moves it to another phone. */
export function SetUpDialog({ methods, onClose }: MethodsDialogProps): ReactElement {
  const [start] = useSecondStepStartMutation(UNCACHED);
  const [setup, setSetup] = useState<Setup>();
  const [codes, setCodes] = useState<readonly string[]>();

  if (codes) return <RecoveryCodesDialog codes={codes} onClose={onClose} />;
  if (setup) return <ScanDialog setup={setup} onConfirmed={setCodes} onClose={onClose} />;
  return (
    <ProofDialog
      title={t('Set up the second step')}
      submitLabel={t('Continue')}
      methods={methods}
      onSubmit={async (proof) => setSetup((await start({ variables: { proof } })).data?.secondStepStart)}
      onClose={onClose}
    >
      {t('You need an authenticator app on your phone. Your other devices will be signed out.')}
    </ProofDialog>
  );
}

export function RenewCodesDialog({ methods, onClose }: MethodsDialogProps): ReactElement {
  const [renew] = useRecoveryCodesRenewMutation(UNCACHED);
  const [codes, setCodes] = useState<readonly string[]>();

  if (codes) return <RecoveryCodesDialog codes={codes} onClose={onClose} />;
  return (
    <ProofDialog
      title={t('New recovery codes')}
      submitLabel={t('Make new codes')}
      methods={methods}
      onSubmit={async (proof) => setCodes((await renew({ variables: { proof } })).data?.recoveryCodesRenew)}
      onClose={onClose}
    >
      {t('The ones that you have now will stop working.')}
    </ProofDialog>
  );
}

export function TurnOffDialog({ methods, onClose }: MethodsDialogProps): ReactElement {
  const [turnOff] = useSecondStepTurnOffMutation(UNCACHED);
  return (
    <ProofDialog
      title={t('Turn off the second step')}
      submitLabel={t('Turn off')}
      danger
      methods={methods}
      onSubmit={async (proof) => {
        await turnOff({ variables: { proof } });
        toast.success(t('The second step is off'));
        onClose();
      }}
      onClose={onClose}
    >
      {t('Signing in will no longer take a code.')}
    </ProofDialog>
  );
}
