import { Checkbox } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { formatList } from '../../language/formats';
import { t } from '../../language/t';
import { ImportPage } from '../../ui/import/import-page';
import type { ImportReport, ReportedLine } from '../../ui/import/report';
import { SearchSelect } from '../../ui/inputs/search-select';
import type { Column } from '../../ui/lists/table';
import { useBatchChoices, useTeacherChoices } from '../../ui/timetable/choices';
import { TIMETABLE_FIELDS } from '../../ui/timetable/fields';

interface TimetableLine extends ReportedLine {
  batch: string;
  teacher: string;
  when: string;
  meetings: number;
}

interface TimetableReport extends ImportReport<TimetableLine> {
  added: { classes: number; meetings: number; batches: number; enrolments: number; holidays: number };
}

const COLUMNS: Column<TimetableLine>[] = [
  { header: t('Batch'), cell: (row) => row.batch },
  { header: t('Teacher'), cell: (row) => row.teacher },
  { header: t('When'), cell: (row) => row.when },
  { header: t('Meetings'), kind: 'number', cell: (row) => row.meetings || '' },
];

const HELP = {
  description: t(
    'A sheet with a row for each weekly slot or for each dated lesson, or a calendar exported from Google, Outlook or Apple.',
  ),
  facts: {
    [t('Class')]: t('Its name, or its Subject. Rows with the same name, batch and teacher make one class.'),
    [t('Batch')]: t('Its name. Or list the Students, and their batch is found or made.'),
    [t('Teacher')]: t(
      'An email address, an id or a name. In a calendar, the organiser or an invited teacher.',
    ),
    [t('Weekly slot')]: t(
      'A Weekday and a Start time, with a First day, and a Last day or a number of Weeks.',
    ),
    [t('Dated lesson')]: t('A Date and a Start time. Lessons that recur each week become a series.'),
    [t('Others')]: t(
      'End time or Minutes, Time zone, Status and Join link. A link is also found in a location or a description.',
    ),
  },
};

export function TimetableImportPage(): ReactElement {
  const batches = useBatchChoices({ managed: true });
  const teachers = useTeacherChoices();
  const [batchId, setBatchId] = useState('');
  const [teacherId, setTeacherId] = useState('');
  const [notify, setNotify] = useState(false);

  const options = (
    <>
      <div className="row">
        {t('Where the file names none')}
        <SearchSelect label={t('Batch')} {...batches} value={batchId} onChange={setBatchId} />
        <SearchSelect label={t('Teacher')} options={teachers} value={teacherId} onChange={setTeacherId} />
      </div>
      <Checkbox
        label={t('Tell teachers and families of their new classes')}
        checked={notify}
        onChange={(event) => setNotify(event.target.checked)}
      />
    </>
  );

  return (
    <ImportPage<TimetableReport>
      title={t('Import a timetable')}
      description={t(
        'You see what will happen to each line before anything is stored. An import never edits or removes a class.',
      )}
      back={{ to: '/batches', label: t('Batches') }}
      path="/api/classes/import"
      query={{ batchId, teacherId, notify: String(notify) }}
      options={options}
      fileLabel={t('Timetable file')}
      accept=".csv,.tsv,.txt,.xlsx,.ics"
      limits={t('CSV, Excel or .ics, up to 10 MB, 20,000 rows and 100,000 meetings')}
      describe={describe}
      lineColumns={COLUMNS}
      refetches={TIMETABLE_FIELDS}
      next={{ to: '/calendar', text: t('See the calendar') }}
      reportsProgress
      samples={[{ text: t('Sample timetable'), href: '/samples/timetable.csv' }]}
      help={HELP}
    />
  );
}

function describe({ added }: TimetableReport, stored: boolean): string {
  const { classes, meetings, batches, enrolments, holidays } = added;
  const parts = [
    classes > 0 && t('{count, plural, one {# class} other {# classes}}', { count: classes }),
    meetings > 0 && t('{count, plural, one {# meeting} other {# meetings}}', { count: meetings }),
    batches > 0 && t('{count, plural, one {# batch} other {# batches}}', { count: batches }),
    enrolments > 0 && t('{count, plural, one {# enrolment} other {# enrolments}}', { count: enrolments }),
    holidays > 0 && t('{count, plural, one {# holiday} other {# holidays}}', { count: holidays }),
  ].filter((part) => part !== false);
  if (parts.length === 0) return '';
  const list = formatList(parts);
  return stored ? t('The import added {list}', { list }) : t('This will add {list}', { list });
}
