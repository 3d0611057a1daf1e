import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Dialog } from '../../../ui/dialogs/dialog';
import { PersonLabel } from '../../../ui/display/avatar';
import { Loaded } from '../../../ui/feedback/loaded';
import { toast } from '../../../ui/feedback/toast';
import { TextAreaField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import type { ChatMessageFragment } from '../chat.generated';
import { gist } from '../labels';
import { QUIET_WHILE_OFFLINE, useRecovery } from '../live/use-recovery';
import {
  useMessageDeleteMutation,
  useMessageReadersQuery,
  useMessageReportMutation,
} from './conversation.generated';
import type { MessageActions } from './message-menu';

const MOST_READERS = 200;

interface DialogProps {
  message: ChatMessageFragment;
  onClose: () => void;
}

/** The dialogs live above the list, whose rows vanish as new messages push them out of view. */
export function useMessageDialogs(): [dialog: ReactNode, actions: MessageActions] {
  const [dialog, setDialog] = useState<ReactNode>();
  const [deleteMessage] = useMessageDeleteMutation();
  const confirm = useConfirm();

  const actions = useMemo((): MessageActions => {
    const close = (): void => setDialog(undefined);

    async function remove({ id }: ChatMessageFragment): Promise<void> {
      const confirmed = await confirm({
        title: t('Delete this message?'),
        message: t('It is deleted for everyone in the chat. This cannot be undone.'),
        confirmLabel: t('Delete'),
        danger: true,
      });
      if (confirmed) await deleteMessage({ variables: { id } });
    }

    return {
      remove: (message) => void remove(message),
      report: (message) => setDialog(<ReportDialog message={message} onClose={close} />),
      showReaders: (message) => setDialog(<ReadersDialog message={message} onClose={close} />),
    };
  }, [confirm, deleteMessage]);

  return [dialog, actions];
}

function ReportDialog({ message, onClose }: DialogProps): ReactElement {
  const form = useForm({ defaultValues: { reason: '' } });
  const [report] = useMessageReportMutation();

  async function submit({ reason }: { reason: string }): Promise<void> {
    await report({ variables: { id: message.id, reason } });
    toast.blank(t('Thank you. An admin will look at it.'));
  }

  return (
    <FormDialog
      title={t('Report this message')}
      submitLabel={t('Report')}
      danger
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="message-quote prose">{gist(message)}</div>
      <span>
        {rich("The school's admins will see it, with your name. {sender} is not told.", {
          sender: <bdi>{message.sender.name}</bdi>,
        })}
      </span>
      <TextAreaField control={form.control} name="reason" label={t('What is wrong?')} autoFocus />
    </FormDialog>
  );
}

function ReadersDialog({ message, onClose }: DialogProps): ReactElement {
  const query = useMessageReadersQuery({
    variables: { id: message.id, first: MOST_READERS },
    context: QUIET_WHILE_OFFLINE,
  });
  useRecovery(query);
  return (
    <Dialog title={t('Seen by')} maxWidth="small" onClose={onClose}>
      <Loaded query={query}>
        {({ messageReaders: { nodes, totalCount } }) => (
          <div className="stack tight">
            {totalCount === 0 && <span className="muted">{t('Nobody has seen it yet.')}</span>}
            {nodes.map((person) => (
              <PersonLabel key={person.id} person={person} />
            ))}
            {totalCount > nodes.length && (
              <span className="muted">{t('and {number} more', { number: totalCount - nodes.length })}</span>
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
