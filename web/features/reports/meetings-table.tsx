import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { SummaryTag } from '../../ui/display/summary-tag';
import { formatEnum } from '../../ui/format';
import { Pager, type Paging } from '../../ui/lists/paging';
import { Table } from '../../ui/lists/table';
import type { LoggedMeetingFragment, LoggedMeetingsFragment } from './reports.generated';
import { useSchoolFormat, useStartColumn } from './school-time';
import { NothingToReport } from './total';

export function MeetingsTable({
  page,
  paging,
}: {
  page: LoggedMeetingsFragment;
  paging: Paging;
}): ReactElement {
  const format = useSchoolFormat();
  const startColumn = useStartColumn();
  const hasDetails = page.nodes.some((meeting) => meeting.covered ?? meeting.reason);

  function details({ covered, reason, cancelledAt }: LoggedMeetingFragment): string | undefined {
    if (covered || !reason) return covered ?? undefined;
    const why = `${formatEnum(reason.party)}: ${reason.text}`;
    return cancelledAt ? t('{reason}, on {when}', { reason: why, when: format.dateTime(cancelledAt) }) : why;
  }

  return (
    <>
      <Table
        label={t('Meetings')}
        rows={page.nodes}
        rowKey={(meeting) => meeting.id}
        rowLink={({ summaryId }) => (summaryId ? `/summaries/${summaryId}` : '')}
        columns={[
          startColumn,
          {
            header: t('Class'),
            cell: ({ name, batch }) => (
              <>
                <bdi>{name}</bdi>
                <div className="muted small">{batch.name}</div>
              </>
            ),
          },
          { header: t('Teacher'), cell: (meeting) => meeting.teacher.name },
          { header: t('Status'), cell: (meeting) => <Outcome meeting={meeting} /> },
          { header: t('Minutes'), kind: 'number', cell: (meeting) => <Minutes meeting={meeting} /> },
          {
            header: t('Attended'),
            kind: 'number',
            cell: ({ attended, expected }) =>
              expected !== null && t('{attended} of {expected}', { attended, expected }),
          },
          ...(hasDetails
            ? [
                {
                  header: t('Details'),
                  cell: (meeting: LoggedMeetingFragment) =>
                    details(meeting) && <div className="report-details prose">{details(meeting)}</div>,
                },
              ]
            : []),
        ]}
        empty={<NothingToReport title={t('No meetings')} />}
      />
      <Pager paging={paging} of={page} />
    </>
  );
}

function Outcome({ meeting: { status, summaryStatus } }: { meeting: LoggedMeetingFragment }): ReactElement {
  if (status === 'CANCELLED') return <StatusTag>{t('Cancelled')}</StatusTag>;
  if (status === 'TEACHER_NO_SHOW') return <StatusTag tone="danger">{t('Teacher no-show')}</StatusTag>;
  return (
    <div className="row">
      <SummaryTag summary={{ status: summaryStatus ?? 'PENDING' }} />
      {status === 'STUDENT_NO_SHOW' && <StatusTag tone="violet">{t('Student no-show')}</StatusTag>}
    </div>
  );
}

/** Minutes that do not count are muted. */
function Minutes({ meeting }: { meeting: LoggedMeetingFragment }): ReactElement {
  const { approvedMinutes, unapprovedMinutes, scheduledMinutes } = meeting;
  if (approvedMinutes !== null) return <>{approvedMinutes}</>;
  return <span className="muted">({unapprovedMinutes ?? scheduledMinutes})</span>;
}
