import { Checkbox } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import type { Role } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { formatEnum } from '../../ui/format';
import { ImportPage } from '../../ui/import/import-page';
import { describeEffects, type ImportReport, type ReportedLine } from '../../ui/import/report';
import { SelectFilter } from '../../ui/lists/filters';

interface RosterLine extends ReportedLine {
  email: string | null;
  /** The earlier line for the same person. */
  sameAsLine?: number;
  isGuardian?: boolean;
}

interface RosterReport extends ImportReport<RosterLine> {
  invited: number;
  guardians: { added: number; updated: number; linked: number; invited: number };
  newBatches: string[];
}

const FAMILY_ROLES: Role[] = ['STUDENT', 'GUARDIAN'];
const STAFF_ROLES: Role[] = ['TEACHER', 'SUPER_TEACHER', 'COORDINATOR', 'ACADEMIC_HEAD', 'ACCOUNTANT'];

const HELP = {
  description: t(
    'Exports from Moodle, Canvas, OneRoster, School Data Sync, Clever and Google Workspace work as they are. With other headings, you say what each column holds.',
  ),
  facts: {
    [t('Email')]: t('People are recognised by it, so importing twice is safe. Only a student may have none.'),
    [t('Name')]: t('In one column, or as First name and Last name.'),
    [t('Role')]: t('Such as Student or Teacher. Never an admin role.'),
    [t('Batch')]: t(
      'Enrols a student from today. Separate several names with semicolons, or give each a row. You are offered to make those that are missing.',
    ),
    [t('Guardians')]: t(
      'Two on the student’s row, each with name, email and phone, or on rows of their own with the child’s id. Siblings are joined by a guardian’s address.',
    ),
    [t('External id')]: t(
      'Recognises a student without an address, as their name with a Guardian email also does.',
    ),
    [t('Others')]: t('Phone, Country, Time zone and Status. Passwords are never read.'),
  },
};

export function RosterPage(): ReactElement {
  const roles = [...FAMILY_ROLES, ...(useViewer().can('SCHOOL_ADMINISTER') ? STAFF_ROLES : [])];
  const [role, setRole] = useState('STUDENT');
  const [invite, setInvite] = useState(false);
  const [inviteGuardians, setInviteGuardians] = useState(false);

  const options = (
    <>
      <label className="row">
        {t('Role, where the file has none')}
        <SelectFilter
          label={t('Role, where the file has none')}
          options={roles.map((value) => ({ value, label: formatEnum(value) }))}
          value={role}
          onChange={setRole}
        />
      </label>
      <Checkbox
        label={t('Mail an invitation to those without a password')}
        checked={invite}
        onChange={(event) => setInvite(event.target.checked)}
      />
      <Checkbox
        label={t('Invite guardians')}
        checked={inviteGuardians}
        onChange={(event) => setInviteGuardians(event.target.checked)}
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
      query={{ role, invite: String(invite), inviteGuardians: String(inviteGuardians) }}
      options={options}
      fileLabel={t('Roster file')}
      accept=".csv,.tsv,.txt,.xlsx,.zip"
      limits={t('CSV, Excel or a zipped export, up to 10 MB and 20,000 rows')}
      describe={describe}
      lineColumns={[{ header: t('Email'), cell: (row) => row.email }]}
      refetches={['users', 'batches']}
      next={{ to: '/people', text: t('See people') }}
      reportsProgress
      samples={[{ text: t('Sample roster'), href: '/samples/roster.csv' }]}
      help={HELP}
    />
  );
}

function describe({ rows, invited, guardians, newBatches }: RosterReport, stored: boolean): string {
  // A person with several lines counts once, and a new one only as new.
  const peopleWho = (outcome: RosterLine['outcome']): number[] =>
    rows.filter((row) => row.outcome === outcome && !row.isGuardian).map((row) => row.sameAsLine ?? row.line);
  const created = new Set(peopleWho('created'));
  const updated = new Set(peopleWho('updated').filter((line) => !created.has(line)));

  return describeEffects(stored, [
    {
      count: created.size,
      planned: (count) => t('add {count, plural, one {# person} other {# people}}', { count }),
      stored: (count) => t('added {count, plural, one {# person} other {# people}}', { count }),
    },
    {
      count: updated.size,
      planned: (count) => t('update {count, plural, one {# person} other {# people}}', { count }),
      stored: (count) => t('updated {count, plural, one {# person} other {# people}}', { count }),
    },
    {
      count: guardians.added,
      planned: (count) => t('add {count, plural, one {# guardian} other {# guardians}}', { count }),
      stored: (count) => t('added {count, plural, one {# guardian} other {# guardians}}', { count }),
    },
    {
      count: guardians.updated,
      planned: (count) => t('update {count, plural, one {# guardian} other {# guardians}}', { count }),
      stored: (count) => t('updated {count, plural, one {# guardian} other {# guardians}}', { count }),
    },
    {
      count: guardians.linked,
      planned: (count) => t('make {count, plural, one {# family link} other {# family links}}', { count }),
      stored: (count) => t('made {count, plural, one {# family link} other {# family links}}', { count }),
    },
    {
      count: newBatches.length,
      planned: (count) => t('make {count, plural, one {# batch} other {# batches}}', { count }),
      stored: (count) => t('made {count, plural, one {# batch} other {# batches}}', { count }),
    },
    {
      count: invited,
      planned: (count) => t('invite {count, plural, one {# person} other {# people}}', { count }),
      stored: (count) => t('invited {count, plural, one {# person} other {# people}}', { count }),
    },
    {
      count: guardians.invited,
      planned: (count) => t('invite {count, plural, one {# guardian} other {# guardians}}', { count }),
      stored: (count) => t('invited {count, plural, one {# guardian} other {# guardians}}', { count }),
    },
  ]);
}
