import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { classNames } from '../class-names';
import { Notice } from '../feedback/notice';
import { Section } from '../layout/page';
import { SelectFilter } from '../lists/filters';
import type { Corrections, Reading } from './report';

const NOT_READ = 'none';

interface ColumnsSectionProps {
  reading: Reading;
  obstacle: string | null;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

/** Shows how each column was read, and lets the person say otherwise. */
export function ColumnsSection(props: ColumnsSectionProps): ReactElement {
  const { reading, obstacle, corrections, onCorrect } = props;
  const read = reading.columns.filter(({ field }) => field).length;
  const options = [{ value: NOT_READ, label: t('Not read') }, ...reading.fields];

  return (
    <Section
      title={t('Columns')}
      description={t(
        '{read} of {count, plural, one {# column} other {# columns}} read. Change any that is taken wrongly.',
        { read, count: reading.columns.length },
      )}
      actions={<TablePlace {...props} />}
    >
      <div className="stack">
        {obstacle && (
          <Notice tone="danger" title={t('Say what the columns hold')}>
            {obstacle}
          </Notice>
        )}
        <ul className="import-columns">
          {reading.columns.map(({ number, heading, field, examples }) => {
            const name = heading || t('Column {number}', { number });
            const value = corrections.columns?.[number] ?? field ?? NOT_READ;
            return (
              <li key={number} className={classNames(value === NOT_READ && 'unread')}>
                <strong className="truncate" dir="auto">
                  {name}
                </strong>
                <span className="muted small truncate" dir="auto">
                  {examples.join(', ') || t('Empty')}
                </span>
                <SelectFilter
                  label={t('Read {name} as', { name })}
                  options={options}
                  value={value}
                  onChange={(next) =>
                    onCorrect({ ...corrections, columns: { ...corrections.columns, [number]: next } })
                  }
                />
              </li>
            );
          })}
        </ul>
      </div>
    </Section>
  );
}

/** Another sheet or header has other columns, so choosing one drops the corrections that were made below it. */
function TablePlace({ reading, corrections, onCorrect }: ColumnsSectionProps): ReactElement {
  const headers = reading.firstLines.map(({ line, text }) => ({
    value: String(line),
    label: t('Headings on line {line}: {text}', { line, text }),
  }));
  return (
    <div className="row import-place">
      {reading.sheets.length > 1 && (
        <SelectFilter
          label={t('Sheet')}
          options={reading.sheets.map((name) => ({ value: name, label: t('Sheet: {name}', { name }) }))}
          value={corrections.sheet ?? reading.sheet ?? ''}
          onChange={(sheet) => onCorrect({ sheet })}
        />
      )}
      <SelectFilter
        label={t('Line of headings')}
        options={[...headers, { value: '0', label: t('No headings') }]}
        value={corrections.headerLine ?? String(reading.headerLine)}
        onChange={(headerLine) => onCorrect({ sheet: corrections.sheet, headerLine })}
      />
    </div>
  );
}
