import { Button } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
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
    if (!expiresAt) return 'Never';
    return Date.parse(expiresAt) <= now ? (
      <StatusTag tone="danger">Expired</StatusTag>
    ) : (
      format.dateTime(expiresAt)
    );
  }

  const owner: Column<TokenRowFragment> = { header: 'Owner', cell: (token) => token.owner.name };
  const columns: Column<TokenRowFragment>[] = [
    { header: 'Name', cell: (token) => token.name },
    ...(showOwners ? [owner] : []),
    {
      header: 'Access',
      cell: ({ readOnly }) => (
        <StatusTag tone={readOnly ? 'neutral' : 'warning'}>
          {readOnly ? 'Read-only' : 'Read and write'}
        </StatusTag>
      ),
    },
    { header: 'Created', cell: (token) => format.dateTime(token.createdAt), wideOnly: true },
    {
      header: 'Last used',
      cell: ({ lastUsedAt }) => (lastUsedAt ? formatRelative(lastUsedAt, now) : 'Never'),
    },
    { header: 'Expires', cell: expiry },
    { header: 'Actions', kind: 'actions', cell: (token) => <RevokeButton token={token} /> },
  ];
  return (
    <Table label="API tokens" rows={tokens} rowKey={(token) => token.id} columns={columns} empty={empty} />
  );
}

function RevokeButton({ token }: { token: TokenRowFragment }): ReactElement {
  const confirm = useConfirm();
  const refetch = useRefetch();
  const [revoke] = useApiTokenRevokeMutation({ variables: { id: token.id } });

  async function confirmAndRevoke(): Promise<void> {
    const message = 'Whatever uses it stops working at once. This cannot be undone.';
    if (!(await confirm({ title: `Revoke ${token.name}?`, message, confirmLabel: 'Revoke', danger: true }))) {
      return;
    }
    await revoke();
    refetch(['apiTokens']);
    toast.success('Token revoked');
  }

  return (
    <Button
      variant="minimal"
      intent="danger"
      text="Revoke"
      aria-label={`Revoke ${token.name}`}
      onClick={confirmAndRevoke}
    />
  );
}
