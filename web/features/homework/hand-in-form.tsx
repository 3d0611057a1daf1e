import { Button } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showInPlace } from '../../apollo/request-error';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { FilesField } from '../../ui/files/files-field';
import { TextAreaField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { Section } from '../../ui/layout/page';
import { useHomeworkHandInMutation, type FullHomeworkFragment } from './homework.generated';
import type { Answer, UnsentAnswer } from './unsent-answer';

interface HandInFormProps {
  item: FullHomeworkFragment;
  unsent: UnsentAnswer;
  onClose: () => void;
}

export function HandInForm({ item, unsent: { answer, keep }, onClose }: HandInFormProps): ReactElement {
  const { id, summaryId, student, handIn, canHandIn, pastDue } = item;
  const isOwn = student.id === useViewer().id;
  const refetch = useRefetch();
  const form = useForm<Answer>({
    defaultValues: answer ?? { text: handIn?.text ?? '', files: handIn?.files ?? [] },
  });
  const [send] = useHomeworkHandInMutation({
    // Without this, an empty form would show until the item is read again.
    update(cache, { data }) {
      cache.modify({
        id: cache.identify({ __typename: 'HomeworkItem', id }),
        fields: { handIn: (_earlier, { toReference }) => toReference({ ...data?.homeworkHandIn }) },
      });
    },
  });

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values, type }) => type === 'change' && keep(structuredClone(values)),
      }),
    [form, keep],
  );

  async function submit({ text, files }: Answer): Promise<void> {
    const variables = { summaryId, studentId: student.id, text, fileIds: files.map((file) => file.id) };
    await send({ variables }).catch((error: unknown) => {
      throw showInPlace(error);
    });
    refetch(['homework']);
    toast.success(t('Handed in'));
    onClose();
  }

  return (
    <Section title={isOwn ? t('Your work') : t('{student}’s work', { student: student.name })}>
      {!canHandIn && (
        <Notice tone="danger">{t('This was not handed in, and the homework cannot be changed now.')}</Notice>
      )}
      {canHandIn && pastDue && (
        <Notice tone="warning">
          {t('The due day has passed. You can still hand it in, and it will be marked late.')}
        </Notice>
      )}
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={handIn ? t('Hand in again') : t('Hand in')}
        actions={handIn && <Button text={t('Discard changes')} onClick={onClose} />}
      >
        <FilesField
          control={form.control}
          name="files"
          label={t('Photos or files')}
          help={t('Up to 10, each up to 10 MB.')}
          path="/api/homework/files"
          query={{ summaryId, studentId: student.id }}
        />
        <TextAreaField
          control={form.control}
          name="text"
          label={t('Answer, or a note for the teacher')}
          rows={4}
        />
      </Form>
    </Section>
  );
}
