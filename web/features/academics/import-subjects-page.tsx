import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { ImportPage } from '../../ui/import/import-page';
import { describeEffects, type ImportReport, type ReportedLine } from '../../ui/import/report';

interface SubjectsReport extends ImportReport<ReportedLine & { level: string | null }> {
  subjectsAdded: number;
  chaptersAdded: number;
  chaptersUpdated: number;
}

const HELP = {
  description: t('One row for each chapter, in the order in which they are taught.'),
  facts: {
    [t('Subject')]: t('Left empty, it is that of the row above.'),
    [t('Level')]: t('Tells apart subjects of one name.'),
    [t('Chapter')]: t(
      'Its title. Under the heading Chapters, a cell may list several, with semicolons or on lines of their own.',
    ),
    [t('Minutes or Hours')]: t('The time planned for the chapter, such as 90, 1:30 or 1.5 h.'),
  },
};

function describe(report: SubjectsReport, stored: boolean): string {
  return describeEffects(stored, [
    {
      count: report.subjectsAdded,
      planned: (count) => t('add {count, plural, one {# subject} other {# subjects}}', { count }),
      stored: (count) => t('added {count, plural, one {# subject} other {# subjects}}', { count }),
    },
    {
      count: report.chaptersAdded,
      planned: (count) => t('add {count, plural, one {# chapter} other {# chapters}}', { count }),
      stored: (count) => t('added {count, plural, one {# chapter} other {# chapters}}', { count }),
    },
    {
      count: report.chaptersUpdated,
      planned: (count) => t('update {count, plural, one {# chapter} other {# chapters}}', { count }),
      stored: (count) => t('updated {count, plural, one {# chapter} other {# chapters}}', { count }),
    },
  ]);
}

export function ImportSubjectsPage(): ReactElement {
  return (
    <ImportPage<SubjectsReport>
      title={t('Import subjects')}
      description={t(
        'You see what will happen to each line before anything is stored. An import never removes a chapter.',
      )}
      back={{ to: '/subjects', label: t('Subjects') }}
      path="/api/academics/subjects/import"
      fileLabel={t('File of subjects')}
      limits={t('CSV or Excel, up to 10 MB and 5,000 rows')}
      describe={describe}
      lineColumns={[{ header: t('Level'), cell: (row) => row.level }]}
      refetches={['subjects', 'subject']}
      next={{ to: '/subjects', text: t('See subjects') }}
      samples={[{ text: t('Sample subjects'), href: '/samples/subjects.csv' }]}
      help={HELP}
    />
  );
}
