import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Amount, type Money } from './amount';
import type { MoneyLineFragment } from './money.generated';

interface LinesTableProps {
  lines: readonly MoneyLineFragment[];
  /** The rows below the lines, by label. The last stands out. */
  sums: Record<string, Money>;
}

/** A document's lines, as on paper. It stays two columns wide on a phone, where the kit's table becomes cards. */
export function LinesTable({ lines, sums }: LinesTableProps): ReactElement {
  const { can } = useViewer();

  function sourceOf({ summaryId, meetingId }: MoneyLineFragment): string | undefined {
    if (summaryId && can('SUMMARY_READ')) return `/summaries/${summaryId}`;
    return meetingId && can('TIMETABLE_SEE') ? `/meetings/${meetingId}` : undefined;
  }

  return (
    <table className="money-lines" aria-label={t('Lines')}>
      <thead>
        <tr>
          <th scope="col">{t('Description')}</th>
          <th scope="col">{t('Amount')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, position) => {
          const source = sourceOf(line);
          return (
            <tr key={position}>
              <td>{source ? <Link to={source}>{line.description}</Link> : line.description}</td>
              <td>
                <Amount of={line.amount} />
              </td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        {Object.entries(sums).map(([label, sum]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <Amount of={sum} />
            </td>
          </tr>
        ))}
      </tfoot>
    </table>
  );
}
