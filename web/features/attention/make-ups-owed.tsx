import type { ReactElement } from 'react';
import type { PersonSectionProps } from '../../feature';
import { t } from '../../language/t';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { Section } from '../../ui/layout/page';
import { useOwnBatchesNote } from '../../ui/timetable/own-batches';
import { AttentionItems } from './attention-items';
import { useAttentionQuery } from './attention.generated';

export function MakeUpsOwed({ person }: PersonSectionProps): ReactElement {
  const query = useAttentionQuery({ variables: { kind: 'MAKE_UP', studentId: person.id } });
  return (
    <Section flush title={t('Make-ups owed')} description={useOwnBatchesNote()}>
      <Loaded query={query} skeleton={<Skeleton rows={1} />}>
        {({ attention: [owed] }) =>
          owed ? (
            <AttentionItems kind="MAKE_UP" items={owed.items} />
          ) : (
            <div className="item muted">{t('None from the last 60 days')}</div>
          )
        }
      </Loaded>
    </Section>
  );
}
