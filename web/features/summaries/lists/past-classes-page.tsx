import { BookIcon, ChatIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import type { HomeworkLineFragment } from '../../../ui/homework/homework.generated';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Page, Section } from '../../../ui/layout/page';
import { FilterBar, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { useFoldedFilters } from '../../../ui/lists/folded-filters';
import { NameFilter } from '../../../ui/lists/name-filter';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { HomeworkProgress, useHomeworkOf } from '../detail/homework-progress';
import { Attendance, Chapters, Homework, StudentComments, Written } from '../detail/summary-body';
import type { FullSummaryFragment } from '../summary.generated';
import { PresenceTag } from '../tags';
import { periodOfWeek, WeekFilter } from '../week-filter';
import { usePastClassesQuery, useReachableTeachersQuery } from './lists.generated';

export function PastClassesPage(): ReactElement {
  const filters = useUrlFilters({ show: '', subject: '', week: '' });
  const fold = useFoldedFilters({ active: filters.active });
  const paging = usePaging(20);
  const { show, subject, week } = filters.values;
  const query = usePastClassesQuery({
    variables: {
      filter: {
        scope: 'ATTENDED',
        withHomework: show === 'homework' || undefined,
        subjectId: subject || undefined,
        period: periodOfWeek(week),
      },
      ...paging.variables,
    },
  });
  const homework = useHomeworkOf(query.data?.summaries.nodes.map(({ id }) => id) ?? [], 'FAMILY');
  // A student cannot write to a substitute, nor to anyone where the school has turned that off.
  const contacts = useReachableTeachersQuery({ context: BACKGROUND }).data?.contacts.nodes ?? [];

  return (
    <Page
      title={t('Past classes')}
      description={t('What each class covered, and what to do next.')}
      back={{ to: '/homework', label: t('Homework') }}
      layout="narrow"
      actions={
        <>
          {fold.button}
          <LinkButton to="/reports/attendance" text={t('Attendance')} />
        </>
      }
    >
      {fold.shown && (
        <FilterBar filters={filters}>
          <NameFilter report="ATTENDANCE" kind="SUBJECT" {...filters.bind('subject')} />
          <WeekFilter {...filters.bind('week')} />
          <SelectFilter
            label={t('Show')}
            all={t('Every class')}
            options={[{ value: 'homework', label: t('Only with homework') }]}
            {...filters.bind('show')}
          />
        </FilterBar>
      )}
      <Loaded query={query} keepPrevious>
        {({ summaries }) => (
          <>
            {summaries.nodes.length === 0 && (
              <Section>
                <Empty
                  title={filters.active ? t('Nothing matches these filters') : t('No classes yet')}
                  icon={<BookIcon />}
                >
                  {t('A class shows here once the teacher’s notes on it are ready.')}
                </Empty>
              </Section>
            )}
            {summaries.nodes.map((summary) => (
              <ClassCard
                key={summary.id}
                summary={summary}
                items={homework.filter(({ summaryId }) => summaryId === summary.id)}
                canChat={contacts.some(({ id }) => id === summary.meeting.teacher.id)}
              />
            ))}
            <Pager paging={paging} of={summaries} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface ClassCardProps {
  summary: FullSummaryFragment;
  items: readonly HomeworkLineFragment[];
  canChat: boolean;
}

function ClassCard({ summary, items, canChat }: ClassCardProps): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const { meeting, homework, covered, chapters, attendance } = summary;
  const own = attendance.find(({ student }) => student.id === viewer.id);

  return (
    <Section
      title={meeting.name}
      description={t('{when}, with {teacher}', {
        when: format.when(meeting.start),
        teacher: meeting.teacher.name,
      })}
      actions={own && <PresenceTag presence={own.presence} />}
    >
      {homework && (
        <div className="summary-homework">
          <Homework summary={summary} />
          <HomeworkProgress items={items} />
          {canChat && (
            <LinkButton
              size="small"
              icon={<ChatIcon />}
              to={`/chat?person=${meeting.teacher.id}`}
              text={t('Message the teacher')}
            />
          )}
        </div>
      )}
      <StudentComments summary={summary} />
      <Written title={t('Covered')} text={covered} />
      {chapters.length > 0 && <Chapters chapters={chapters} />}
      {!own && <Attendance summary={summary} />}
    </Section>
  );
}
