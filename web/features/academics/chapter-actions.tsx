import { Button, MenuItem } from '@blueprintjs/core';
import { ArrowDownIcon, ArrowUpIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { useConfirm } from '../../ui/dialogs/confirm';
import { announce } from '../../ui/feedback/announce';
import { toastDeletion } from '../../ui/feedback/toast-deletion';
import { NumberField, TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { MoreMenu } from '../../ui/inputs/more-menu';
import {
  useChapterDeleteMutation,
  useChaptersReorderMutation,
  useChapterUpdateMutation,
  type SyllabusChapterFragment as Chapter,
  type SyllabusFragment,
} from './syllabus.generated';

interface ChapterProps {
  subject: SyllabusFragment;
  chapter: Chapter;
}

/** The row moves at once, so that a second press goes on from its new place. */
function useMove({ subject, chapter }: ChapterProps): (position: number) => Promise<void> {
  const [reorder] = useChaptersReorderMutation();
  return async (position) => {
    const others = subject.chapters.filter((other) => other.id !== chapter.id);
    const ordered = [...others.slice(0, position - 1), chapter, ...others.slice(position - 1)];
    const chapters = ordered.map((each, index) => ({ ...each, position: index + 1 }));
    await reorder({
      variables: { subjectId: subject.id, chapterIds: chapters.map(({ id }) => id) },
      optimisticResponse: { chaptersReorder: { ...subject, chapters } },
    });
    announce(t('{title} is now chapter {position}', { title: chapter.title, position }));
  };
}

function ChapterDialog({ onClose, ...props }: ChapterProps & { onClose: () => void }): ReactElement {
  const { id, title, plannedMinutes, position } = props.chapter;
  const count = props.subject.chapters.length;
  const form = useForm({ defaultValues: { title, plannedMinutes, position } });
  const [update] = useChapterUpdateMutation();
  const move = useMove(props);

  async function submit({
    position: wanted,
    ...input
  }: Pick<Chapter, 'title' | 'plannedMinutes' | 'position'>): Promise<void> {
    await update({ variables: { id, input } });
    if (wanted !== position) await move(wanted);
  }

  return (
    <FormDialog
      title={t('Edit chapter')}
      submitLabel={t('Save')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField control={form.control} name="title" label={t('Title')} required autoFocus />
      <div className="field-row">
        <NumberField control={form.control} name="plannedMinutes" label={t('Planned time')} unit="min" />
        <NumberField
          control={form.control}
          name="position"
          label={t('Position')}
          unit={t('of {count}', { count })}
          required
          validate={(value) =>
            Number(value) < 1 || Number(value) > count ? t('Choose from 1 to {count}.', { count }) : undefined
          }
        />
      </div>
    </FormDialog>
  );
}

export function ChapterActions(props: ChapterProps): ReactElement {
  const { id, title, position, archived } = props.chapter;
  const [editing, setEditing] = useState(false);
  const [update] = useChapterUpdateMutation();
  const [deleteChapter] = useChapterDeleteMutation();
  const move = useMove(props);
  const confirm = useConfirm();
  const refetch = useRefetch();

  async function remove(): Promise<void> {
    const message = t('If a summary uses it, it is archived instead.');
    if (
      !(await confirm({
        title: t('Delete {title}?', { title }),
        message,
        confirmLabel: t('Delete'),
        danger: true,
      }))
    ) {
      return;
    }
    const { data } = await deleteChapter({ variables: { id } });
    refetch(['subject']);
    if (data) toastDeletion(data.chapterDelete);
  }

  return (
    <>
      <Button
        variant="minimal"
        aria-label={t('Move {title} up', { title })}
        icon={<ArrowUpIcon />}
        disabled={position === 1}
        onClick={() => move(position - 1)}
      />
      <Button
        variant="minimal"
        aria-label={t('Move {title} down', { title })}
        icon={<ArrowDownIcon />}
        disabled={position === props.subject.chapters.length}
        onClick={() => move(position + 1)}
      />
      <MoreMenu label={t('More actions for {title}', { title })} minimal>
        <MenuItem text={t('Edit')} onClick={() => setEditing(true)} />
        <MenuItem
          text={archived ? t('Restore') : t('Archive')}
          onClick={() => update({ variables: { id, input: { archived: !archived } } })}
        />
        <MenuItem text={t('Delete')} intent="danger" onClick={remove} />
      </MoreMenu>
      {editing && <ChapterDialog {...props} onClose={() => setEditing(false)} />}
    </>
  );
}
