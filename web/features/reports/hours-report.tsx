import type { ReactElement } from 'react';
import type { ReportFigure } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { PersonLabel } from '../../ui/display/avatar';
import { Loaded } from '../../ui/feedback/loaded';
import { formatMinutes } from '../../ui/format';
import { Table, type Column } from '../../ui/lists/table';
import { Chart } from './chart';
import { useTeacherHoursQuery, type TeacherHoursQuery } from './teacher-hours.generated';
import { sum } from './sum';
import { NothingToReport, Total } from './total';
import { useSelection } from './use-selection';

type Hours = TeacherHoursQuery['teacherHours'][number];
type Measure = Exclude<keyof Hours, 'teacher' | '__typename'>;

const FIGURES: { header: string; figure: ReportFigure; count: Measure; minutes: Measure }[] = [
  { header: t('Approved'), figure: 'APPROVED', count: 'approvedMeetings', minutes: 'approvedMinutes' },
  {
    header: t('Of which student no-shows'),
    figure: 'STUDENT_NO_SHOW',
    count: 'studentNoShows',
    minutes: 'studentNoShowMinutes',
  },
  {
    header: t('Not yet approved'),
    figure: 'UNAPPROVED',
    count: 'unapprovedMeetings',
    minutes: 'unapprovedMinutes',
  },
  {
    header: t('Cancelled under 24 h'),
    figure: 'LATE_CANCELLATION',
    count: 'lateCancellations',
    minutes: 'lateCancellationMinutes',
  },
  {
    header: t('Cancelled late by students'),
    figure: 'LATE_STUDENT_CANCELLATION',
    count: 'lateStudentCancellations',
    minutes: 'lateStudentCancellationMinutes',
  },
];

export function HoursReport(): ReactElement {
  const query = useTeacherHoursQuery({ variables: useSelection().variables });
  return (
    <Loaded query={query} keepPrevious>
      {({ teacherHours: rows }) => (
        <>
          <Chart
            title={t('Time by teacher')}
            series={{ [t('Approved')]: 'accent', [t('Not yet approved')]: 'warning' }}
            bars={rows.map((row) => ({
              label: row.teacher.name,
              values: [row.approvedMinutes / 60, row.unapprovedMinutes / 60],
            }))}
            format={(hours) => formatMinutes(Math.round(hours * 60))}
          />
          <Table
            label={t('Teacher hours')}
            rows={rows}
            rowKey={(row) => row.teacher.id}
            columns={columnsOf(rows)}
            empty={<NothingToReport title={t('No hours')} />}
          />
        </>
      )}
    </Loaded>
  );
}

function columnsOf(all: readonly Hours[]): Column<Hours>[] {
  const hasFooter = all.length > 1;
  const figures = FIGURES.map(({ header, figure, count, minutes }): Column<Hours> => {
    const time = (rows: readonly Hours[], teacherId?: string): ReactElement => (
      <Total count={sum(rows, count)} of={{ figure, teacherId }}>
        {formatMinutes(sum(rows, minutes))}
        <span className="report-total-detail muted small">
          {t('{count, plural, one {# meeting} other {# meetings}}', { count: sum(rows, count) })}
        </span>
      </Total>
    );
    return {
      header,
      kind: 'number',
      cell: (row) => time([row], row.teacher.id),
      footer: hasFooter ? time(all) : undefined,
    };
  });
  return [
    {
      header: t('Teacher'),
      cell: (row) => <PersonLabel person={row.teacher} />,
      footer: hasFooter ? t('Total') : undefined,
    },
    ...figures,
  ];
}
