import { TickIcon } from '@blueprintjs/icons';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { PersonLabel } from '../../../ui/display/avatar';
import { Notice } from '../../../ui/feedback/notice';
import { FileList } from '../../../ui/files/file-list';
import { useFormat } from '../../../ui/format';
import { deedBy } from '../deeds';
import { countAttended, describeFlag, scheduledMinutes } from '../figures';
import { WAITING } from '../statuses';
import type {
  FullSummaryFragment,
  SummaryChangeFragment,
  SummaryChapterFragment,
} from '../summary.generated';
import { PresenceTag } from '../tags';
import { History } from './history';
import './detail.css';

interface Props {
  summary: FullSummaryFragment;
}

export const SummaryBody = memo(function SummaryBody({ summary }: Props): ReactElement {
  const { plain } = useFormat();
  const { status, covered, staffNote, chapters, history } = summary;
  return (
    <div className="stack summary-body">
      {!plain && <Notices summary={summary} />}
      {status !== 'PENDING' && (
        <>
          <div className="summary-figures">
            <Part title={t('Time taught')}>
              <strong>{t('{minutes} min', { minutes: summary.minutes ?? '–' })}</strong>{' '}
              <span className="muted">
                {t('of {minutes} scheduled', { minutes: scheduledMinutes(summary.meeting) })}
              </span>
            </Part>
            {chapters.length > 0 && <Chapters chapters={chapters} />}
          </div>
          <Written title={t('Covered')} text={covered} />
          <Homework summary={summary} />
          <StudentComments summary={summary} />
          {staffNote && <Written title={t('Note for staff')} text={staffNote} />}
          <Attendance summary={summary} />
        </>
      )}
      {!plain && history.length > 0 && (
        <Part title={t('History')}>
          <History changes={history} />
        </Part>
      )}
    </div>
  );
});

function Notices({ summary }: Props): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const { status, flags, feedback, locked, meeting, writtenBy } = summary;
  const waiting = WAITING.includes(status);
  const isOwn = meeting.teacher.id === viewer.id || writtenBy?.id === viewer.id;

  return (
    <>
      {locked && status !== 'APPROVED' && (
        <Notice>{t('Its period is locked, so it can no longer change.')}</Notice>
      )}
      {feedback && <Feedback change={feedback} />}
      {status === 'PENDING' && (
        <Notice tone={summary.overdue ? 'warning' : 'accent'}>
          {summary.overdue
            ? t('Not written yet. It was due by {when}.', { when: format.dateTime(summary.dueAt) })
            : t('Not written yet. It is due by {when}.', { when: format.dateTime(summary.dueAt) })}
        </Notice>
      )}
      {waiting && isOwn && !locked && (
        <Notice>{t('Submitted. It now waits for someone else to approve it.')}</Notice>
      )}
      {flags.length > 0 && !isOwn && (
        <Notice tone="warning">{flags.map((flag) => describeFlag(summary, flag).sentence).join(' ')}</Notice>
      )}
      {writtenBy && writtenBy.id !== meeting.teacher.id && (
        <div className="muted small">
          {t('Written by {writtenBy} on behalf of {teacher}.', {
            writtenBy: writtenBy.name,
            teacher: meeting.teacher.name,
          })}
        </div>
      )}
    </>
  );
}

export function Feedback({ change }: { change: SummaryChangeFragment }): ReactElement {
  return (
    <Notice tone="danger" title={deedBy(change, change.by?.name)}>
      <span className="prose">{change.comment}</span>
    </Notice>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="summary-part">
      <div className="summary-part-title">{title}</div>
      <div>{children}</div>
    </div>
  );
}

export function Written({
  title,
  text,
  blank = t('Nothing yet.'),
}: {
  title: string;
  text: string | null;
  blank?: string;
}): ReactElement {
  return (
    <Part title={title}>
      <div className={text ? 'prose' : 'muted'}>{text ?? blank}</div>
    </Part>
  );
}

export function Homework({ summary }: Props): ReactElement {
  const format = useFormat();
  const { homework, homeworkDue, worksheets } = summary;
  const title =
    homework && homeworkDue ? t('Homework · due {date}', { date: format.day(homeworkDue) }) : t('Homework');
  return (
    <div className="stack tight">
      <Written title={title} text={homework} blank={t('None set.')} />
      <FileList files={worksheets} />
    </div>
  );
}

export function StudentComments({ summary }: Props): ReactElement {
  return (
    <>
      {summary.studentComments.map(({ student, text }) => (
        <Written key={student.id} title={t('Only for {student}', { student: student.name })} text={text} />
      ))}
    </>
  );
}

export function Chapters({ chapters }: { chapters: readonly SummaryChapterFragment[] }): ReactElement {
  return (
    <Part title={t('Chapters')}>
      <ul className="summary-list">
        {chapters.map(({ chapter, finished }) => (
          <li key={chapter.id}>
            <bdi>{chapter.title}</bdi>{' '}
            <span className="muted small nowrap">
              {finished && <TickIcon size={12} className="summary-tick" />}{' '}
              {finished ? t('finished') : t('in progress')}
            </span>
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function Attendance({ summary }: Props): ReactElement {
  const { attendance } = summary;
  const count = attendance.length;
  const title =
    count > 1
      ? t('Attendance · {attended} of {count} came', { attended: countAttended(summary), count })
      : t('Attendance');
  return (
    <Part title={title}>
      {attendance.length === 0 && <span className="muted">{t('Nobody was enrolled on that day.')}</span>}
      <ul className="summary-list summary-attendance">
        {attendance.map(({ student, presence }) => (
          <li key={student.id}>
            <PersonLabel person={student} />
            <PresenceTag presence={presence} />
          </li>
        ))}
      </ul>
    </Part>
  );
}
