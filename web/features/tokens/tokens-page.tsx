import { AnchorButton, Button } from '@blueprintjs/core';
import { ConsoleIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { Page } from '../../ui/layout/page';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { useUrlFilters } from '../../ui/lists/filters';
import { Pager, usePaging } from '../../ui/lists/paging';
import { CreateTokenDialog } from './create-token-dialog';
import { SecretDialog } from './secret-dialog';
import { TokenTable } from './token-table';
import { useApiTokensQuery } from './tokens.generated';

const VIEWS = [
  { value: 'mine', label: t('Mine') },
  { value: 'everyone', label: t("Everyone's") },
];

export function TokensPage(): ReactElement {
  const isAdmin = useViewer().can('SCHOOL_ADMINISTER');
  const filters = useUrlFilters({ view: 'mine' });
  const everyone = isAdmin && filters.values.view === 'everyone';
  const paging = usePaging();
  const query = useApiTokensQuery({ variables: { everyone, ...paging.variables } });
  const [creating, setCreating] = useState(false);
  const [secret, setSecret] = useState<string>();

  const actions = (
    <>
      <AnchorButton icon={<ConsoleIcon />} text={t('Open the explorer')} href="/explorer" target="_blank" />
      <Button
        intent="primary"
        icon={<PlusIcon />}
        text={t('Create token')}
        onClick={() => setCreating(true)}
      />
    </>
  );
  const empty = (
    <Empty title={t('No tokens yet')}>
      {t('Create one for each script or tool, so that each can be revoked alone.')}
    </Empty>
  );

  return (
    <Page
      title={t('API tokens')}
      description={t('A token lets a program see and do what its owner may.')}
      actions={actions}
    >
      {isAdmin && <ViewTabs label={t('Whose tokens')} tabs={VIEWS} {...filters.bind('view')} />}
      <Loaded query={query}>
        {({ apiTokens }) => (
          <>
            <TokenTable tokens={apiTokens.nodes} showOwners={everyone} empty={empty} />
            <Pager paging={paging} of={apiTokens} />
          </>
        )}
      </Loaded>
      {creating && <CreateTokenDialog onCreated={setSecret} onClose={() => setCreating(false)} />}
      {secret && !creating && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </Page>
  );
}
