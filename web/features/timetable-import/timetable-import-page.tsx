import { Checkbox } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { formatCount } from '../../ui/format';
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
  { header: 'Batch', cell: (row) => row.batch },
  { header: 'Teacher', cell: (row) => row.teacher },
  { header: 'When', cell: (row) => row.when },
  { header: 'Meetings', kind: 'number', cell: (row) => row.meetings || '' },
];

const HELP = {
  description:
    'A sheet with a row for each weekly slot or for each dated lesson, or a calendar exported from Google, Outlook or Apple.',
  facts: {
    Class: 'Its name, or its Subject. Rows with the same name, batch and teacher make one class.',
    Batch: 'Its name. Or list the Students, and their batch is found or made.',
    Teacher: 'An email address, an id or a name. In a calendar, the organiser or an invited teacher.',
    'Weekly slot': 'A Weekday and a Start time, with a First day, and a Last day or a number of Weeks.',
    'Dated lesson': 'A Date and a Start time. Lessons that recur each week become a series.',
    Others:
      'End time or Minutes, Time zone, Status and Join link. A link is also found in a location or a description.',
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
        Where the file names none
        <SearchSelect label="Batch" {...batches} value={batchId} onChange={setBatchId} />
        <SearchSelect label="Teacher" options={teachers} value={teacherId} onChange={setTeacherId} />
      </div>
      <Checkbox
        label="Tell teachers and families of their new classes"
        checked={notify}
        onChange={(event) => setNotify(event.target.checked)}
      />
    </>
  );

  return (
    <ImportPage<TimetableReport>
      title="Import a timetable"
      description="You see what will happen to each line before anything is stored. An import never edits or removes a class."
      back={{ to: '/batches', label: 'Batches' }}
      path="/api/classes/import"
      query={{ batchId, teacherId, notify: String(notify) }}
      options={options}
      fileLabel="Timetable file"
      accept=".csv,.tsv,.txt,.xlsx,.ics"
      limits="CSV, Excel or .ics, up to 10 MB, 20,000 rows and 100,000 meetings"
      describe={describe}
      lineColumns={COLUMNS}
      refetches={TIMETABLE_FIELDS}
      next={{ to: '/calendar', text: 'See the calendar' }}
      reportsProgress
      samples={[{ text: 'Sample timetable', href: '/samples/timetable.csv' }]}
      help={HELP}
    />
  );
}

function describe({ added }: TimetableReport, stored: boolean): string {
  const { classes, meetings, batches, enrolments, holidays } = added;
  const parts = [
    classes > 0 && formatCount(classes, 'class', 'classes'),
    meetings > 0 && formatCount(meetings, 'meeting'),
    batches > 0 && formatCount(batches, 'batch', 'batches'),
    enrolments > 0 && formatCount(enrolments, 'enrolment'),
    holidays > 0 && formatCount(holidays, 'holiday'),
  ].filter((part) => part !== false);
  if (parts.length === 0) return '';
  const list = new Intl.ListFormat('en-GB').format(parts);
  return stored ? `The import added ${list}` : `This will add ${list}`;
}
