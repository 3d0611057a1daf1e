import { Checkbox } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import type { Role } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { formatEnum } from '../../ui/format';
import { ImportPage } from '../../ui/import/import-page';
import { countOf, type ImportReport, type ReportedLine } from '../../ui/import/report';
import { SelectFilter } from '../../ui/lists/filters';

interface RosterLine extends ReportedLine {
  email: string | null;
  /** The earlier line for the same person. */
  sameAsLine?: number;
}

interface RosterReport extends ImportReport<RosterLine> {
  invited: number;
}

const ROLES: Role[] = ['STUDENT', 'TEACHER', 'SUPER_TEACHER', 'COORDINATOR', 'ACADEMIC_HEAD', 'ACCOUNTANT'];

const HELP = {
  description: t(
    'Exports from Moodle, Canvas, OneRoster, School Data Sync, Clever and Google Workspace work as they are. With other headings, you say what each column holds.',
  ),
  facts: {
    Email: t('People are recognised by it, so importing twice is safe. Only a student may have none.'),
    Name: t('In one column, or as First name and Last name.'),
    Role: t('Such as Student or Teacher. Never an admin role.'),
    Batch: t('Enrols a student from today. Separate several names with semicolons, or give each a row.'),
    'External id': t(
      'Recognises a student without an address, as their name with a Guardian email also does.',
    ),
    Others: t('Phone, Country, Time zone and Status. Passwords are never read.'),
  },
};

export function RosterPage(): ReactElement {
  const importsStaff = useViewer().can('SCHOOL_ADMINISTER');
  const [role, setRole] = useState('STUDENT');
  const [invite, setInvite] = useState(false);

  const options = (
    <>
      {importsStaff && (
        <label className="row">
          {rich('Role, where the file has none{selectFilter}', {
            selectFilter: (
              <SelectFilter
                label={t('Role, where the file has none')}
                options={ROLES.map((value) => ({ value, label: formatEnum(value) }))}
                value={role}
                onChange={setRole}
              />
            ),
          })}
        </label>
      )}
      <Checkbox
        label={t('Mail an invitation to those without a password')}
        checked={invite}
        onChange={(event) => setInvite(event.target.checked)}
      />
    </>
  );

  return (
    <ImportPage<RosterReport>
      title={t('Import people')}
      description={t(
        'You see what will happen to each line before anything is stored. An import never removes anyone.',
      )}
      back={{ to: '/people', label: t('People') }}
      path="/api/users/import"
      query={{ role, invite: String(invite) }}
      options={options}
      fileLabel={t('Roster file')}
      limits={t('CSV or Excel, up to 10 MB and 20,000 rows')}
      describe={describe}
      lineColumns={[{ header: t('Email'), cell: (row) => row.email }]}
      refetches={['users', 'batches']}
      next={{ to: '/people', text: t('See people') }}
      samples={[{ text: t('Sample roster'), href: '/samples/roster.csv' }]}
      help={HELP}
    />
  );
}

const people = (count: number): string => t('{count, plural, one {# person} other {# people}}', { count });

/** A person with several lines counts once, and a new one only as new. */
function countUpdated({ rows }: RosterReport): number {
  const created = new Set(rows.filter((row) => row.outcome === 'created').map((row) => row.line));
  const firstLines = rows.filter((row) => row.outcome === 'updated').map((row) => row.sameAsLine ?? row.line);
  return new Set(firstLines.filter((line) => !created.has(line))).size;
}

/** "This will add 2 people and invite 1 person": the parts that are not zero. */
function describe(report: RosterReport, stored: boolean): string {
  const verbs = stored ? ['added', 'updated', 'invited'] : ['add', 'update', 'invite'];
  const counts = [countOf(report, 'created'), countUpdated(report), report.invited];
  const parts = verbs.flatMap((verb, index) => (counts[index] ? `${verb} ${people(counts[index])}` : []));
  if (parts.length === 0) return '';
  return `${stored ? t('The import') : t('This will')} ${new Intl.ListFormat('en-GB').format(parts)}`;
}
