import type { ReactElement } from 'react';
import { useForm, useWatch, type Control } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { RequestError, showInPlace } from '../../apollo/request-error';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { toast } from '../../ui/feedback/toast';
import { TextAreaField, TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { describeChapters, describeRefusedLines, parseChapterList } from './chapter-list';
import {
  useChaptersAddMutation,
  useSubjectCreateMutation,
  useSubjectUpdateMutation,
  type SyllabusFragment,
} from './syllabus.generated';

/** The fields of `Query` that list subjects. */
export const SUBJECT_LISTS = ['subjects', 'lookup'];

const BLANK = { name: '', level: '', chapters: '' };
type Values = typeof BLANK;

interface Props {
  subject: SyllabusFragment;
  onClose: () => void;
}

function NameFields({ control }: { control: Control<Values> }): ReactElement {
  return (
    <div className="field-row">
      <TextField
        control={control}
        name="name"
        label={t('Name')}
        placeholder={t('Mathematics')}
        required
        autoFocus
      />
      <TextField control={control} name="level" label={t('Level')} placeholder={t('Grade 7')} />
    </div>
  );
}

function ChaptersField({ control, alone }: { control: Control<Values>; alone?: boolean }): ReactElement {
  const chapters = parseChapterList(useWatch({ control, name: 'chapters' }));
  const howTo = t(
    'Type or paste one chapter a line. Planned minutes may follow a bar, or a tab from a spreadsheet.',
  );
  return (
    <TextAreaField
      control={control}
      name="chapters"
      label={t('Chapters')}
      rows={8}
      placeholder={t('Fractions | 120\nDecimals | 90\nRatios')}
      help={chapters.length > 0 ? describeChapters(chapters) : howTo}
      required={alone}
      autoFocus={alone}
    />
  );
}

/** The server names a refused chapter by its place in the list, and the person needs its line. */
function rethrowWithLines(error: unknown, pasted: string): never {
  if (!(error instanceof RequestError)) throw error;
  const chapters = describeRefusedLines(pasted, error.fields);
  if (!chapters) throw error;
  const others = Object.entries(showInPlace(error).fields).filter(([path]) => !path.includes('chapters'));
  throw new RequestError(error.message, error.code, { ...Object.fromEntries(others), chapters });
}

export function AddSubjectDialog({ onClose }: Pick<Props, 'onClose'>): ReactElement {
  const form = useForm({ defaultValues: BLANK });
  const [create] = useSubjectCreateMutation();
  const refetch = useRefetch();
  const navigate = useNavigate();

  async function submit(values: Values): Promise<void> {
    const { data } = await create({
      variables: { input: { ...values, chapters: parseChapterList(values.chapters) } },
    }).catch((error: unknown) => rethrowWithLines(error, values.chapters));
    refetch(SUBJECT_LISTS);
    toast.success(t('Subject added'));
    if (data) await navigate(`/subjects/${data.subjectCreate.id}`);
  }

  return (
    <FormDialog
      title={t('Add subject')}
      submitLabel={t('Add')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameFields control={form.control} />
      <ChaptersField control={form.control} />
    </FormDialog>
  );
}

export function EditSubjectDialog({ subject, onClose }: Props): ReactElement {
  const form = useForm({ defaultValues: { ...BLANK, name: subject.name, level: subject.level ?? '' } });
  const [update] = useSubjectUpdateMutation();
  const refetch = useRefetch();

  async function submit({ name, level }: Values): Promise<void> {
    await update({ variables: { id: subject.id, input: { name, level } } });
    refetch(SUBJECT_LISTS);
    toast.success(t('Subject saved'));
  }

  return (
    <FormDialog
      title={t('Edit subject')}
      submitLabel={t('Save')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameFields control={form.control} />
    </FormDialog>
  );
}

export function AddChaptersDialog({ subject, onClose }: Props): ReactElement {
  const form = useForm({ defaultValues: BLANK });
  const [add] = useChaptersAddMutation();

  async function submit(values: Values): Promise<void> {
    const variables = { subjectId: subject.id, chapters: parseChapterList(values.chapters) };
    await add({ variables }).catch((error: unknown) => rethrowWithLines(error, values.chapters));
    toast.success(t('Chapters added'));
  }

  return (
    <FormDialog
      title={t('Add chapters')}
      submitLabel={t('Add')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <ChaptersField control={form.control} alone />
    </FormDialog>
  );
}
