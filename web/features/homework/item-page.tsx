import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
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
    <Page title="Homework">
      <Loaded query={query}>
        {() => (
          <Empty title="This homework is not here">
            The school may be changing it, or it is not yours to see.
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
      description={`From the class of ${format.date(item.classStart)} · ${item.teacher.name}`}
      back={isFamily ? { to: '/homework', label: 'Homework' } : { to: '/hand-ins', label: 'Hand-ins' }}
      layout="narrow"
    >
      {handIn && !canReturn && <Feedback item={item} handIn={handIn} />}
      <Task item={item} />
      {isWriting && <HandInForm item={item} unsent={unsent} onClose={stopWriting} />}
      {handIn && !(isWriting && canHandIn) && (
        <HandedIn handIn={handIn} onChange={canHandIn ? () => setChanging(true) : undefined} />
      )}
      {!handIn && !isWriting && <Notice>Nothing has been handed in yet.</Notice>}
      {handIn && canReturn && <Feedback item={item} handIn={handIn} />}
    </Page>
  );
}

function Task({ item }: { item: FullHomeworkFragment }): ReactElement {
  const format = useFormat();
  const { text, due, worksheets, comment, student } = item;
  if (text === null) {
    return <Notice>The school is changing this homework. What was handed in is kept.</Notice>;
  }
  return (
    <Section title="What to do" description={formatDue(due, format)}>
      <div className="prose">{text}</div>
      <FileList files={worksheets} />
      {comment && (
        <Notice title={`Only for ${student.name}`}>
          <span className="prose">{comment}</span>
        </Notice>
      )}
    </Section>
  );
}
