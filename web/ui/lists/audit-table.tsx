import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { StatusTag } from '../display/status-tag';
import { Empty, Loaded } from '../feedback/loaded';
import { useFormat } from '../format';
import {
  useAuditEntriesQuery,
  type AuditEntriesQueryVariables,
  type AuditRowFragment,
} from './audit-table.generated';
import { Pager, type Paging } from './paging';
import { Table } from './table';

function PersonLink({ person }: { person: { id: string; name: string } }): ReactElement {
  return (
    <Link to={`/people/${person.id}`}>
      <bdi>{person.name}</bdi>
    </Link>
  );
}

function DeletedPerson({ name }: { name: string }): ReactElement {
  return (
    <>
      <bdi>{name}</bdi> <span className="muted">{t('(deleted)')}</span>
    </>
  );
}

function Who({ entry }: { entry: AuditRowFragment }): ReactElement {
  if (entry.by) return <PersonLink person={entry.by} />;
  if (entry.deletedUserName) return <DeletedPerson name={entry.deletedUserName} />;
  return <span className="muted">{entry.userId ? t('A deleted person') : t('A visitor')}</span>;
}

function What({ entry }: { entry: AuditRowFragment }): ReactElement {
  return (
    <>
      {entry.description}
      {entry.targetPerson && entry.targetPerson.id !== entry.userId && (
        <>
          : <PersonLink person={entry.targetPerson} />
        </>
      )}
      {entry.deletedTargetName && (
        <>
          : <DeletedPerson name={entry.deletedTargetName} />
        </>
      )}
      {entry.guardian && (
        <div>{rich('Guardian: {personLink}', { personLink: <PersonLink person={entry.guardian} /> })}</div>
      )}
      {entry.deletedGuardianName && (
        <div>
          {rich('Guardian: {deletedPerson}', {
            deletedPerson: <DeletedPerson name={entry.deletedGuardianName} />,
          })}
        </div>
      )}
      <div className="muted small prose">
        {entry.method} {entry.route}
      </div>
    </>
  );
}

function Outcome({ status }: { status: number }): ReactElement {
  if (status < 400) return <StatusTag tone="success">{t('Done {status}', { status })}</StatusTag>;
  return <StatusTag tone="danger">{t('Refused {status}', { status })}</StatusTag>;
}

/** The audit log's page and a person's page show the same table. */
export function AuditTable({
  filter,
  paging,
}: {
  filter: AuditEntriesQueryVariables;
  paging: Paging;
}): ReactElement {
  const query = useAuditEntriesQuery({ variables: { ...filter, ...paging.variables } });
  const format = useFormat();

  return (
    <Loaded query={query} keepPrevious>
      {({ auditEntries }) => (
        <>
          <Table
            label={t('Audit entries')}
            rows={auditEntries.nodes}
            rowKey={(entry) => entry.id}
            columns={[
              { header: t('What'), cell: (entry) => <What entry={entry} /> },
              { header: t('Who'), cell: (entry) => <Who entry={entry} /> },
              {
                header: t('When'),
                cell: (entry) => <span className="nowrap">{format.dateTime(entry.createdAt)}</span>,
              },
              { header: t('IP address'), cell: (entry) => entry.ip },
              { header: t('Outcome'), cell: (entry) => <Outcome status={entry.status} /> },
            ]}
            empty={
              <Empty title={t('No entries')}>
                {t('Sign-ins, changes and refusals are kept for two years.')}
              </Empty>
            }
          />
          <Pager paging={paging} of={auditEntries} />
        </>
      )}
    </Loaded>
  );
}
