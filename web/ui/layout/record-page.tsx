import { SearchIcon } from '@blueprintjs/icons';
import type { ComponentProps, ReactElement } from 'react';
import { t } from '../../language/t';
import { Empty, Loaded } from '../feedback/loaded';
import { Page } from './page';

interface RecordPageProps<Shown> {
  /** Such as "Batch": the heading until the record has its own. */
  kind: string;
  /** Such as "This batch was not found". */
  notFound?: string;
  query: ComponentProps<typeof Loaded>['query'];
  record: Shown | null | undefined;
  back: { to: string; label: string };
  children: (record: Shown) => ReactElement;
}

/** The page of one record, or else why there is none to show. */
export function RecordPage<Shown>({
  kind,
  notFound = t('This record was not found'),
  query,
  record,
  back,
  children,
}: RecordPageProps<Shown>): ReactElement {
  if (record) return children(record);
  return (
    <Page title={kind} back={back}>
      <Loaded query={query}>
        {() => (
          <Empty icon={<SearchIcon />} title={notFound}>
            {t('It may have been removed, or not be yours to see.')}
          </Empty>
        )}
      </Loaded>
    </Page>
  );
}
