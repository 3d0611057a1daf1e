import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import { Notice } from '../feedback/notice';
import { formatCount } from '../format';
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
  const options = [{ value: NOT_READ, label: 'Not read' }, ...reading.fields];

  return (
    <Section
      title="Columns"
      description={`${read} of ${formatCount(reading.columns.length, 'column')} read. Change any that is taken wrongly.`}
      actions={<TablePlace {...props} />}
    >
      <div className="stack">
        {obstacle && (
          <Notice tone="danger" title="Say what the columns hold">
            {obstacle}
          </Notice>
        )}
        <ul className="import-columns">
          {reading.columns.map(({ number, heading, field, examples }) => {
            const name = heading || `Column ${number}`;
            const value = corrections.columns?.[number] ?? field ?? NOT_READ;
            return (
              <li key={number} className={classNames(value === NOT_READ && 'unread')}>
                <strong className="truncate" dir="auto">
                  {name}
                </strong>
                <span className="muted small truncate" dir="auto">
                  {examples.join(', ') || 'Empty'}
                </span>
                <SelectFilter
                  label={`Read ${name} as`}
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
    label: `Headings on line ${line}: ${text}`,
  }));
  return (
    <div className="row import-place">
      {reading.sheets.length > 1 && (
        <SelectFilter
          label="Sheet"
          options={reading.sheets.map((name) => ({ value: name, label: `Sheet: ${name}` }))}
          value={corrections.sheet ?? reading.sheet ?? ''}
          onChange={(sheet) => onCorrect({ sheet })}
        />
      )}
      <SelectFilter
        label="Line of headings"
        options={[...headers, { value: '0', label: 'No headings' }]}
        value={corrections.headerLine ?? String(reading.headerLine)}
        onChange={(headerLine) => onCorrect({ sheet: corrections.sheet, headerLine })}
      />
    </div>
  );
}
