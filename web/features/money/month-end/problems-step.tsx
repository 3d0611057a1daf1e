import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import type { RateKind } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { formatDay } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { RateDialog, type RateStart } from '../rates/rate-dialog';
import { useMonthEndProblemsQuery, type MissingRatesFragment } from './month-end.generated';

const SHOWN_AT_FIRST = 5;

export function ProblemsStep({ from, through }: { from: string; through: string }): ReactElement {
  const query = useMonthEndProblemsQuery({ variables: { through, period: { from, until: through } } });
  const [rate, setRate] = useState<RateStart>();

  return (
    <Section
      title={t('1. Check')}
      description={t('What is left here waits for a later month end. It is never billed as zero.')}
    >
      <Loaded query={query} keepPrevious skeleton={<Skeleton rows={1} />}>
        {({ fees, pay, teacherHours }) => {
          const unapproved = teacherHours.reduce((sum, row) => sum + row.unapprovedMeetings, 0);
          return (
            <>
              <MissingRates kind="FEE" missing={fees} onSet={setRate} />
              <MissingRates kind="PAY" missing={pay} onSet={setRate} />
              {unapproved > 0 && (
                <Notice
                  tone="warning"
                  title={t('{count, plural, one {# summary} other {# summaries}} not yet approved', {
                    count: unapproved,
                  })}
                  action={
                    <LinkButton
                      text={t('See which')}
                      to={`/reports/teacher-hours/rows?from=${from}&until=${through}&figure=UNAPPROVED`}
                    />
                  }
                >
                  {t('From {date} to {until}', { date: formatDay(from), until: formatDay(through) })}
                </Notice>
              )}
              {unapproved + fees.totalCount + pay.totalCount === 0 && (
                <Notice tone="success">
                  {t('Every meeting has its rates, and every summary since {date} is approved.', {
                    date: formatDay(from),
                  })}
                </Notice>
              )}
            </>
          );
        }}
      </Loaded>
      {rate && <RateDialog start={rate} onClose={() => setRate(undefined)} />}
    </Section>
  );
}

interface MissingRatesProps {
  kind: RateKind;
  missing: MissingRatesFragment;
  onSet: (start: RateStart) => void;
}

const RATE_WORDS = {
  FEE: {
    group: t('Missing fees'),
    title: (count: number) => t('{count, plural, one {# fee} other {# fees}} missing', { count }),
    set: t('Set fee'),
    setFor: (person: string, batch: string) => t('Set fee for {person} in {batch}', { person, batch }),
  },
  PAY: {
    group: t('Missing pay rates'),
    title: (count: number) => t('{count, plural, one {# pay rate} other {# pay rates}} missing', { count }),
    set: t('Set pay rate'),
    setFor: (person: string, batch: string) => t('Set pay rate for {person} in {batch}', { person, batch }),
  },
};

function MissingRates({ kind, missing, onSet }: MissingRatesProps): ReactElement | null {
  const [expanded, setExpanded] = useState(false);
  const { nodes, totalCount } = missing;
  if (totalCount === 0) return null;
  const words = RATE_WORDS[kind];
  const [earliest] = nodes.map(({ firstDay }) => firstDay).sort();
  const shown = expanded ? nodes : nodes.slice(0, SHOWN_AT_FIRST);

  return (
    <div className="stack tight" role="group" aria-label={words.group}>
      <Notice
        tone="warning"
        title={words.title(totalCount)}
        action={<Button text={t('Set one for all')} onClick={() => onSet({ kind, from: earliest })} />}
      />
      <ItemList>
        {shown.map(({ person, batch, meetings, firstDay }) => (
          <Item
            key={`${person.id} ${batch.id}`}
            title={person.name}
            detail={t('{batch}: {count, plural, one {# meeting} other {# meetings}} since {date}', {
              batch: batch.name,
              count: meetings,
              date: formatDay(firstDay),
            })}
            end={
              <Button
                size="small"
                text={words.set}
                aria-label={words.setFor(person.name, batch.name)}
                onClick={() => onSet({ kind, personId: person.id, batchId: batch.id, from: firstDay })}
              />
            }
          />
        ))}
      </ItemList>
      {shown.length < nodes.length && (
        <Button
          variant="minimal"
          text={t('Show {number} more', { number: nodes.length - shown.length })}
          onClick={() => setExpanded(true)}
        />
      )}
    </div>
  );
}
