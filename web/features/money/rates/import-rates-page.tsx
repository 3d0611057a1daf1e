import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { ImportPage } from '../../../ui/import/import-page';
import { countOf, describeEffects, type ImportReport, type ReportedLine } from '../../../ui/import/report';
import { MONEY_FIELDS } from '../money-fields';

type RatesReport = ImportReport<ReportedLine & { batch: string | null }>;

const HELP = {
  description: t(
    'One row for each rate. Only the amount is needed: you are asked for whatever else the file leaves out.',
  ),
  facts: {
    [t('Kind')]: t('Fee or Pay. A student’s rate is a fee, and a teacher’s is pay.'),
    [t('Person')]: t('An email address, an id or a name. Left empty, the rate is for everyone.'),
    [t('Batch')]: t('Its name. Left empty, the rate is for every batch.'),
    [t('Amount and Currency')]: t('Such as 262.50 and AED, in two columns or in one.'),
    [t('Per')]: t('Hour, Meeting or, for a fee, Month.'),
    [t('From')]: t('The first day. A rate for the same people from the same day is corrected.'),
  },
};

function describe(report: RatesReport, stored: boolean): string {
  return describeEffects(stored, [
    {
      count: countOf(report, 'created'),
      planned: (count) => t('add {count, plural, one {# rate} other {# rates}}', { count }),
      stored: (count) => t('added {count, plural, one {# rate} other {# rates}}', { count }),
    },
    {
      count: countOf(report, 'updated'),
      planned: (count) => t('update {count, plural, one {# rate} other {# rates}}', { count }),
      stored: (count) => t('updated {count, plural, one {# rate} other {# rates}}', { count }),
    },
  ]);
}

export function ImportRatesPage(): ReactElement {
  return (
    <ImportPage<RatesReport>
      title={t('Import rates')}
      description={t(
        'You see what will happen to each line before anything is stored. An import never removes a rate.',
      )}
      back={{ to: '/money/rates', label: t('Rates') }}
      path="/api/money/rates/import"
      fileLabel={t('File of rates')}
      limits={t('CSV or Excel, up to 10 MB and 5,000 rows')}
      describe={describe}
      lineColumns={[{ header: t('Batch'), cell: (row) => row.batch }]}
      refetches={MONEY_FIELDS}
      next={{ to: '/money/rates', text: t('See rates') }}
      samples={[{ text: t('Sample rates'), href: '/samples/rates.csv' }]}
      help={HELP}
    />
  );
}
