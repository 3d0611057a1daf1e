import { Button, MenuItem } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { useConfirm } from '../../ui/dialogs/confirm';
import { StatusTag } from '../../ui/display/status-tag';
import { toast } from '../../ui/feedback/toast';
import { toastDeletion } from '../../ui/feedback/toast-deletion';
import { MoreMenu } from '../../ui/inputs/more-menu';
import { Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { describeChapters } from './chapter-list';
import { ChapterTable } from './chapter-table';
import { AddChaptersDialog, EditSubjectDialog, SUBJECT_LISTS } from './subject-dialogs';
import {
  useSubjectDeleteMutation,
  useSubjectPageQuery,
  useSubjectUpdateMutation,
  type SyllabusFragment,
} from './syllabus.generated';

const BACK = { to: '/subjects', label: t('Subjects') };

function SubjectActions({ subject }: { subject: SyllabusFragment }): ReactElement {
  const { id, name, archived } = subject;
  const [dialog, setDialog] = useState<'edit' | 'chapters'>();
  const [update] = useSubjectUpdateMutation();
  const [deleteSubject] = useSubjectDeleteMutation();
  const confirm = useConfirm();
  const refetch = useRefetch();
  const navigate = useNavigate();

  async function toggleArchived(): Promise<void> {
    await update({ variables: { id, input: { archived: !archived } } });
    refetch(SUBJECT_LISTS);
    toast.success(archived ? t('Subject restored') : t('Subject archived'));
  }

  async function remove(): Promise<void> {
    const message = t('Its chapters go with it. If a class or a summary uses it, it is archived instead.');
    if (
      !(await confirm({
        title: t('Delete {name}?', { name }),
        message,
        confirmLabel: t('Delete'),
        danger: true,
      }))
    ) {
      return;
    }
    const { data } = await deleteSubject({ variables: { id } });
    if (!data) return;
    toastDeletion(data.subjectDelete);
    if (data.subjectDelete.deleted) await navigate(BACK.to, { replace: true });
    refetch([...SUBJECT_LISTS, 'subject']);
  }

  return (
    <>
      <Button
        intent="primary"
        icon={<PlusIcon />}
        text={t('Add chapters')}
        onClick={() => setDialog('chapters')}
      />
      <Button text={t('Edit')} onClick={() => setDialog('edit')} />
      <MoreMenu label={t('More actions')}>
        <MenuItem text={archived ? t('Restore') : t('Archive')} onClick={toggleArchived} />
        <MenuItem text={t('Delete')} intent="danger" onClick={remove} />
      </MoreMenu>
      {dialog === 'edit' && <EditSubjectDialog subject={subject} onClose={() => setDialog(undefined)} />}
      {dialog === 'chapters' && <AddChaptersDialog subject={subject} onClose={() => setDialog(undefined)} />}
    </>
  );
}

function Syllabus({ subject }: { subject: SyllabusFragment }): ReactElement {
  const editable = useViewer().can('SUBJECTS_EDIT');
  const chapters = describeChapters(subject.chapters.filter((chapter) => !chapter.archived));
  return (
    <Page
      title={subject.name}
      back={BACK}
      tags={subject.archived && <StatusTag>{t('Archived')}</StatusTag>}
      description={subject.level ? `${subject.level} · ${chapters}` : chapters}
      actions={editable && <SubjectActions subject={subject} />}
    >
      <ChapterTable subject={subject} editable={editable} />
    </Page>
  );
}

export function SubjectPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useSubjectPageQuery({ variables: { id } });
  return (
    <RecordPage
      kind={t('Subject')}
      notFound={t('This subject was not found')}
      query={query}
      record={query.data?.subject}
      back={BACK}
    >
      {(subject) => <Syllabus subject={subject} />}
    </RecordPage>
  );
}
