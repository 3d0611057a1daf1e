import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { toast } from '../../ui/feedback/toast';
import { TextAreaField, TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { useFormat } from '../../ui/format';
import { homeworkPath } from '../../ui/homework/homework-list';
import { useHomeworkLinesQuery } from '../../ui/homework/homework.generated';
import { Section } from '../../ui/layout/page';
import { TO_LOOK_AT } from './counts';
import {
  useHomeworkReturnMutation,
  type FullHomeworkFragment,
  type HandInFragment,
} from './homework.generated';

interface FeedbackProps {
  item: FullHomeworkFragment;
  handIn: HandInFragment;
}

export function Feedback({ item, handIn }: FeedbackProps): ReactElement | null {
  const format = useFormat();
  const { feedback, mark, returnedAt, returnedBy } = handIn;
  // An open form stays open if someone else returns the work meanwhile, so that no typing is lost.
  const [isWriting, setWriting] = useState(!returnedAt);

  if (item.canReturn && isWriting) {
    return <ReturnForm item={item} handIn={handIn} onClose={() => setWriting(false)} />;
  }
  if (!returnedAt) return null;
  return (
    <Section
      title={t('Feedback')}
      description={[format.dateTime(returnedAt), returnedBy?.name].filter(Boolean).join(' · ')}
      actions={item.canReturn && <Button text={t('Correct')} onClick={() => setWriting(true)} />}
    >
      {mark && <strong>{rich('Mark: {mark}', { mark: <bdi>{mark}</bdi> })}</strong>}
      <div className="prose">{feedback}</div>
    </Section>
  );
}

function ReturnForm({ item, handIn, onClose }: FeedbackProps & { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const refetch = useRefetch();
  const saved = { feedback: handIn.feedback ?? '', mark: handIn.mark ?? '' };
  const form = useForm({ values: saved });
  const [send] = useHomeworkReturnMutation();
  const isCorrection = handIn.returnedAt !== null;
  const waiting = useHomeworkLinesQuery({ variables: { filter: TO_LOOK_AT, first: 2 }, context: BACKGROUND });
  const next = isCorrection ? undefined : waiting.data?.homework.nodes.find(({ id }) => id !== item.id);

  async function submit(values: typeof saved): Promise<void> {
    await send({ variables: { id: handIn.id, version: handIn.version, ...values } });
    refetch(['homework']);
    toast.success(t('Returned to {student}', { student: item.student.name }));
    if (next) void navigate(homeworkPath(next));
    else onClose();
  }

  return (
    <Section title={t('Return it')}>
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={next ? t('Return, and open the next') : t('Return')}
        actions={isCorrection && <Button text={t('Cancel')} onClick={onClose} />}
      >
        <TextAreaField control={form.control} name="feedback" label={t('Feedback')} required />
        <TextField
          control={form.control}
          name="mark"
          label={t('Mark')}
          help={t('Optional, such as 8/10 or B+.')}
        />
      </Form>
    </Section>
  );
}
