import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Facts } from '../../ui/display/facts';
import { formatEnum, formatZone, useFormat } from '../../ui/format';
import { Page, Section } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { AuditTable } from '../../ui/lists/audit-table';
import { useUrlFilters } from '../../ui/lists/filters';
import { usePaging } from '../../ui/lists/paging';
import { AccountStatus, EmailWithProof } from './account-tags';
import type { AccountFragment } from './account.generated';
import { AvatarEditor } from './avatar-editor';
import { formatRoles, useCountries } from './choices';
import { InvitationNotice } from './invitation-notice';
import { MailTable } from './mail-table';
import { PersonActions } from './person-actions';
import { usePersonPageQuery, useStudentBatchesQuery } from './person-page.generated';
import { PersonSections } from './person-sections';
import './person-page.css';

const BACK = { to: '/people', label: t('People') };
const ROWS = 20;

function StudentBatches({ studentId }: { studentId: string }): ReactElement {
  const batches = useStudentBatchesQuery({ variables: { studentId } }).data?.batches.nodes;
  return (
    <span className="stack tight">
      {batches?.length === 0 && <span className="muted">{t('None yet')}</span>}
      {batches?.map((batch) => (
        <Link key={batch.id} to={`/batches/${batch.id}`}>
          {batch.name}
        </Link>
      ))}
    </span>
  );
}

function Details({ user }: { user: AccountFragment }): ReactElement {
  const format = useFormat();
  const countries = useCountries();
  const showsBatches = useViewer().can('TIMETABLE_MANAGE') && user.roles.includes('STUDENT');

  return (
    <Section title={t('Details')}>
      <div className="person-details">
        <AvatarEditor user={user} editable={user.manageable} />
        <Facts
          facts={{
            [t('Email')]: user.email && <EmailWithProof user={user} />,
            [t('Phone')]: user.phone && <bdi dir="ltr">{user.phone}</bdi>,
            [t('Time zone')]: formatZone(user.timeZone),
            [t('Country')]: countries.find((country) => country.value === user.country)?.label,
          }}
        />
        <Facts
          facts={{
            [t('Student status')]: user.studentStatus && formatEnum(user.studentStatus),
            [t('Batches')]: showsBatches && <StudentBatches studentId={user.id} />,
            [t('External id')]: user.externalId,
            [user.selfRegistered ? t('Registered') : t('Added')]: format.dateTime(user.createdAt),
            [t('Last active')]: user.lastActivity && format.dateTime(user.lastActivity),
            [t('Anonymised')]: user.anonymisedAt && format.dateTime(user.anonymisedAt),
          }}
        />
      </div>
    </Section>
  );
}

function History({ user }: { user: AccountFragment }): ReactElement | null {
  const isAdmin = useViewer().can('SCHOOL_ADMINISTER');
  const filters = useUrlFilters({ tab: 'mail' });
  const paging = usePaging(ROWS);
  if (!isAdmin && !user.manageable) return null;

  const tabs = [
    { value: 'mail', label: t('Mail') },
    ...(isAdmin ? [{ value: 'audit', label: t('Audit entries') }] : []),
  ];
  const showsAudit = isAdmin && filters.values.tab === 'audit';
  return (
    <>
      <ViewTabs label={t('History')} tabs={tabs} {...filters.bind('tab')} />
      {showsAudit ? (
        <AuditTable filter={{ personId: user.id }} paging={paging} />
      ) : (
        <MailTable userId={user.id} paging={paging} />
      )}
    </>
  );
}

export function PersonPage(): ReactElement {
  const { id = '' } = useParams();
  const query = usePersonPageQuery({ variables: { id } });
  return (
    <RecordPage
      kind={t('Person')}
      notFound={t('This person was not found')}
      query={query}
      record={query.data?.user}
      back={BACK}
    >
      {(user) => (
        <Page
          key={user.id}
          title={user.name}
          back={BACK}
          tags={<AccountStatus user={user} />}
          description={formatRoles(user.roles)}
          actions={<PersonActions user={user} />}
        >
          <InvitationNotice user={user} />
          <Details user={user} />
          <PersonSections person={user} />
          <History user={user} />
        </Page>
      )}
    </RecordPage>
  );
}
