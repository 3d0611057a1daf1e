import { Button } from '@blueprintjs/core';
import { useCallback, type ReactElement, type ReactNode } from 'react';
import { atom, useRecoilState, useResetRecoilState, useSetRecoilState } from 'recoil';
import { t } from '../../language/t';
import { Dialog } from './dialog';

interface Question {
  title: string;
  /** What will happen, and whether it can be undone. */
  message: ReactNode;
  /** The verb, such as "Deactivate". */
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
}

const questionState = atom<(Question & { answer: (confirmed: boolean) => void }) | undefined>({
  key: 'question',
  default: undefined,
  // Recoil would freeze the message's React elements.
  dangerouslyAllowMutability: true,
});

/** `if (await confirm({ … })) …` */
export function useConfirm(): (question: Question) => Promise<boolean> {
  const ask = useSetRecoilState(questionState);
  return useCallback((question) => new Promise((answer) => ask({ ...question, answer })), [ask]);
}

/** Takes an open question away unanswered, so that what it asked about is never done. */
export function useWithdrawQuestion(): () => void {
  return useResetRecoilState(questionState);
}

export function ConfirmDialog(): ReactElement | null {
  const [question, setQuestion] = useRecoilState(questionState);
  if (!question) return null;

  function close(confirmed: boolean): void {
    question?.answer(confirmed);
    setQuestion(undefined);
  }

  return (
    <Dialog
      role="alertdialog"
      title={question.title}
      maxWidth="small"
      onClose={() => close(false)}
      footer={
        <>
          <Button text={question.cancelLabel ?? t('Cancel')} autoFocus onClick={() => close(false)} />
          <Button
            intent={question.danger ? 'danger' : 'primary'}
            text={question.confirmLabel}
            onClick={() => close(true)}
          />
        </>
      }
    >
      <div>{question.message}</div>
    </Dialog>
  );
}
