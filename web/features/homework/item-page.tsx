import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { FileList } from '../../ui/files/file-list';
import { useFormat } from '../../ui/format';
import { formatDue, HomeworkTags } from '../../ui/homework/homework-list';
import { Page, Section } from '../../ui/layout/page';
import { Feedback } from './feedback';
import { HandInForm } from './hand-in-form';
import { HandedIn } from './handed-in';
import { useHomeworkItemQuery, type FullHomeworkFragment } from './homework.generated';
import { useUnsentAnswer } from './unsent-answer';

/** One student's homework: what was set, what was handed in, and what the teacher said. */
export function ItemPage(): ReactElement {
  const { summaryId = '', studentId = '' } = useParams();
  const query = useHomeworkItemQuery({ variables: { summaryId, studentId } });
  const item = query.data?.homework.nodes[0];

  if (item) return <OpenItem key={item.id} item={item} />;
  return (
    <Page title={t('Homework')}>
      <Loaded query={query}>
        {() => (
          <Empty title={t('This homework is not here')}>
            {t('The school may be changing it, or it is not yours to see.')}
          </Empty>
        )}
      </Loaded>
    </Page>
  );
}

function OpenItem({ item }: { item: FullHomeworkFragment }): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const unsent = useUnsentAnswer(item.id);
  const [isChanging, setChanging] = useState(false);
  const { student, className, handIn, canHandIn, canReturn } = item;
  const isFamily = canHandIn || (viewer.can('HOMEWORK_HAND_IN') && !canReturn);
  // An answer that was typed stays on screen, even if the homework is returned meanwhile.
  const isWriting = unsent.answer !== undefined || (canHandIn && (isChanging || !handIn));

  function stopWriting(): void {
    unsent.discard();
    setChanging(false);
  }

  return (
    <Page
      title={student.id === viewer.id ? className : `${student.name} · ${className}`}
      tags={<HomeworkTags item={item} />}
      description={t('From the class of {date} · {teacher}', {
        date: format.date(item.classStart),
        teacher: item.teacher.name,
      })}
      back={isFamily ? { to: '/homework', label: t('Homework') } : { to: '/hand-ins', label: t('Hand-ins') }}
      layout="narrow"
    >
      {handIn && !canReturn && <Feedback item={item} handIn={handIn} />}
      <Task item={item} />
      {isWriting && <HandInForm item={item} unsent={unsent} onClose={stopWriting} />}
      {handIn && !(isWriting && canHandIn) && (
        <HandedIn handIn={handIn} onChange={canHandIn ? () => setChanging(true) : undefined} />
      )}
      {!handIn && !isWriting && <Notice>{t('Nothing has been handed in yet.')}</Notice>}
      {handIn && canReturn && <Feedback item={item} handIn={handIn} />}
    </Page>
  );
}

function Task({ item }: { item: FullHomeworkFragment }): ReactElement {
  const format = useFormat();
  const { text, due, worksheets, comment, student } = item;
  if (text === null) {
    return <Notice>{t('The school is changing this homework. What was handed in is kept.')}</Notice>;
  }
  return (
    <Section title={t('What to do')} description={formatDue(due, format)}>
      <div className="prose">{text}</div>
      <FileList files={worksheets} />
      {comment && (
        <Notice title={t('Only for {student}', { student: student.name })}>
          <span className="prose">{comment}</span>
        </Notice>
      )}
    </Section>
  );
}
