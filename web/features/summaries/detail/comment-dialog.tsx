import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showInPlace } from '../../../apollo/request-error';
import { t } from '../../../language/t';
import { TextAreaField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { SubmitOnCtrlEnter } from '../submit-on-ctrl-enter';
import type { SummaryLineFragment } from '../summary.generated';
import { useSummaryRejectMutation, useSummarySendBackMutation } from './decisions.generated';

const WORDING = {
  SEND_BACK: { verb: t('Send back'), effect: t('It becomes a draft again.') },
  REJECT: { verb: t('Reject'), effect: t('It does not count until it is corrected and approved.') },
  REOPEN: {
    verb: t('Reopen'),
    effect: t('It leaves the reports and the students’ homework until it is approved again.'),
  },
};

export type Objection = keyof typeof WORDING;

interface CommentDialogProps {
  /** As it was when the dialog opened. With a later version, a rejection could reopen a colleague's approval. */
  summary: SummaryLineFragment;
  objection: Objection;
  /** What was typed for this summary before, and not sent. */
  unsent: string;
  onSent: () => void;
  onClose: (unsent: string) => void;
}

export function CommentDialog(props: CommentDialogProps): ReactElement {
  const { summary, objection, unsent, onSent, onClose } = props;
  const form = useForm({ defaultValues: { comment: unsent } });
  const [sendBack] = useSummarySendBackMutation();
  const [reject] = useSummaryRejectMutation();
  const { id, version, meeting } = summary;
  const { verb, effect } = WORDING[objection];

  async function send({ comment }: { comment: string }): Promise<void> {
    try {
      await (objection === 'SEND_BACK' ? sendBack : reject)({ variables: { id, version, comment } });
    } catch (error) {
      throw showInPlace(error);
    }
    form.setValue('comment', '');
    onSent();
  }

  return (
    <FormDialog
      title={`${verb}: ${meeting.name}`}
      submitLabel={verb}
      danger={objection !== 'SEND_BACK'}
      form={form}
      onClose={() => onClose(form.getValues('comment'))}
      onSubmit={send}
    >
      <SubmitOnCtrlEnter>
        <TextAreaField
          control={form.control}
          name="comment"
          label={t('What should {teacher} change?', { teacher: meeting.teacher.name })}
          help={t('{effect} Ctrl+Enter sends.', { effect })}
          required
          autoFocus
        />
      </SubmitOnCtrlEnter>
    </FormDialog>
  );
}
