import { Button } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { useConfirm } from '../../ui/dialogs/confirm';
import { StatusTag } from '../../ui/display/status-tag';
import { toast } from '../../ui/feedback/toast';
import { formatRelative, useFormat } from '../../ui/format';
import { useNow } from '../../ui/hooks/use-now';
import { Table, type Column } from '../../ui/lists/table';
import { useApiTokenRevokeMutation, type TokenRowFragment } from './tokens.generated';

interface TokenTableProps {
  tokens: readonly TokenRowFragment[];
  showOwners: boolean;
  empty: ReactNode;
}

export function TokenTable({ tokens, showOwners, empty }: TokenTableProps): ReactElement {
  const format = useFormat();
  const now = useNow();

  function expiry({ expiresAt }: TokenRowFragment): ReactNode {
    if (!expiresAt) return t('Never');
    return Date.parse(expiresAt) <= now ? (
      <StatusTag tone="danger">{t('Expired')}</StatusTag>
    ) : (
      format.dateTime(expiresAt)
    );
  }

  const owner: Column<TokenRowFragment> = { header: t('Owner'), cell: (token) => token.owner.name };
  const columns: Column<TokenRowFragment>[] = [
    { header: t('Name'), cell: (token) => token.name },
    ...(showOwners ? [owner] : []),
    {
      header: t('Access'),
      cell: ({ readOnly }) => (
        <StatusTag tone={readOnly ? 'neutral' : 'warning'}>
          {readOnly ? t('Read-only') : t('Read and write')}
        </StatusTag>
      ),
    },
    { header: t('Created'), cell: (token) => format.dateTime(token.createdAt), wideOnly: true },
    {
      header: t('Last used'),
      cell: ({ lastUsedAt }) => (lastUsedAt ? formatRelative(lastUsedAt, now) : t('Never')),
    },
    { header: t('Expires'), cell: expiry },
    { header: t('Actions'), kind: 'actions', cell: (token) => <RevokeButton token={token} /> },
  ];
  return (
    <Table
      label={t('API tokens')}
      rows={tokens}
      rowKey={(token) => token.id}
      columns={columns}
      empty={empty}
    />
  );
}

function RevokeButton({ token }: { token: TokenRowFragment }): ReactElement {
  const confirm = useConfirm();
  const refetch = useRefetch();
  const [revoke] = useApiTokenRevokeMutation({ variables: { id: token.id } });

  async function confirmAndRevoke(): Promise<void> {
    const message = t('Whatever uses it stops working at once. This cannot be undone.');
    if (
      !(await confirm({
        title: t('Revoke {token}?', { token: token.name }),
        message,
        confirmLabel: t('Revoke'),
        danger: true,
      }))
    ) {
      return;
    }
    await revoke();
    refetch(['apiTokens']);
    toast.success(t('Token revoked'));
  }

  return (
    <Button
      variant="minimal"
      intent="danger"
      text={t('Revoke')}
      aria-label={t('Revoke {token}', { token: token.name })}
      onClick={confirmAndRevoke}
    />
  );
}
