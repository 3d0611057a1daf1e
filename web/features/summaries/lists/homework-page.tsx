import { BookIcon, ChatIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Page, Section } from '../../../ui/layout/page';
import { FilterBar, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { useFoldedFilters } from '../../../ui/lists/folded-filters';
import { NameFilter } from '../../../ui/lists/name-filter';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Chapters, Written } from '../detail/summary-body';
import type { FullSummaryFragment } from '../summary.generated';
import { PresenceTag } from '../tags';
import { periodOfWeek, WeekFilter } from '../week-filter';
import { useReachableTeachersQuery } from './lists.generated';
import { useHomework } from './use-homework';

export function HomeworkPage(): ReactElement {
  const filters = useUrlFilters({ show: '', subject: '', week: '' });
  const fold = useFoldedFilters({ active: filters.active });
  const paging = usePaging(20);
  const { show, subject, week } = filters.values;
  const query = useHomework(
    {
      withHomework: show === 'homework' || undefined,
      subjectId: subject || undefined,
      period: periodOfWeek(week),
    },
    paging.variables,
  );
  // A student cannot write to a substitute, nor to anyone where the school has turned that off.
  const contacts = useReachableTeachersQuery({ context: BACKGROUND }).data?.contacts.nodes ?? [];

  return (
    <Page
      title="Homework"
      description="What each class covered, and what to do next."
      layout="narrow"
      actions={
        <>
          {fold.button}
          <LinkButton to="/reports/attendance" text="My attendance" />
        </>
      }
    >
      {fold.shown && (
        <FilterBar filters={filters}>
          <NameFilter report="ATTENDANCE" kind="SUBJECT" {...filters.bind('subject')} />
          <WeekFilter {...filters.bind('week')} />
          <SelectFilter
            label="Show"
            all="Every class"
            options={[{ value: 'homework', label: 'Only with homework' }]}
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
                  title={filters.active ? 'Nothing matches these filters' : 'No homework yet'}
                  icon={<BookIcon />}
                >
                  A class shows here once the school has approved its teacher’s summary.
                </Empty>
              </Section>
            )}
            {summaries.nodes.map((summary) => (
              <ClassCard
                key={summary.id}
                summary={summary}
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

function ClassCard({ summary, canChat }: { summary: FullSummaryFragment; canChat: boolean }): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const { meeting, homework, covered, chapters, attendance } = summary;
  const own = attendance.find(({ student }) => student.id === viewer.id);

  return (
    <Section
      title={meeting.name}
      description={`${format.dayLabel(meeting.start)} ${format.time(meeting.start)} · ${meeting.teacher.name}`}
      actions={own && <PresenceTag presence={own.presence} />}
    >
      {homework && (
        <div className="summary-homework">
          <Written title="Homework" text={homework} />
          {canChat && (
            <LinkButton
              size="small"
              icon={<ChatIcon />}
              to={`/chat?person=${meeting.teacher.id}`}
              text="Message the teacher"
            />
          )}
        </div>
      )}
      <Written title="Covered" text={covered} />
      {chapters.length > 0 && <Chapters chapters={chapters} />}
    </Section>
  );
}
