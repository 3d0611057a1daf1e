import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { Section } from '../../ui/layout/page';
import { AttentionItems } from './attention-items';
import { useAttentionQuery, type AttentionQuery } from './attention.generated';
import { KINDS } from './kinds';
import './needs-you.css';

const FEW = 3;
const MANY = 200;

// No event says that a summary has fallen due, or that a trial has ended.
const POLL_MS = 5 * 60_000;

export function NeedsYouCard(): ReactElement {
  const query = useAttentionQuery({
    variables: { perKind: FEW },
    context: BACKGROUND,
    pollInterval: POLL_MS,
  });
  return (
    <Section flush title={t('Needs you')}>
      <Loaded query={query} skeleton={<Skeleton rows={3} />}>
        {({ attention }) => (
          <>
            {attention.length === 0 && <div className="item muted">{t('Nothing needs you just now')}</div>}
            {attention.map((group) => (
              <Group key={group.kind} group={group} />
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Group({
  group: { kind, totalCount, items },
}: {
  group: AttentionQuery['attention'][number];
}): ReactElement {
  const { heading, list } = KINDS[kind];
  const [expanded, setExpanded] = useState(false);
  const more = useAttentionQuery({ variables: { kind, perKind: MANY }, skip: !expanded }).data?.attention[0];

  return (
    <div role="group" aria-label={heading}>
      <div className="row spread attention-heading">
        <h3>
          {heading} <span className="muted">{totalCount}</span>
        </h3>
        {list && <Link to={list.to}>{list.label}</Link>}
        {!list && totalCount > FEW && (
          <Button
            size="small"
            variant="minimal"
            intent="primary"
            text={expanded ? t('Show fewer') : t('Show more')}
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          />
        )}
      </div>
      <AttentionItems kind={kind} items={expanded && more ? more.items : items} />
    </div>
  );
}
