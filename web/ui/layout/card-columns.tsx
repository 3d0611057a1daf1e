import { Suspense, useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { t } from '../../language/t';
import { ErrorBoundary } from '../feedback/error-boundary';
import { Notice } from '../feedback/notice';
import { lazyComponent } from '../lazy-component';
import './card-columns.css';

interface PlacedCard<Props> {
  column: 'main' | 'side';
  order: number;
  load: () => Promise<ComponentType<Props>>;
}

interface CardColumnsProps<Props, Placed> {
  /** The same array on every render, or each card is loaded afresh. */
  cards: readonly Placed[];
  shows: (card: Placed) => boolean;
  cardProps: Props;
}

/** A card that is slow to load, or fails, leaves the rest of its page working. */
export function Card({ children }: { children: ReactNode }): ReactElement {
  return (
    <ErrorBoundary
      fallback={<Notice tone="warning">{t('Part of this page could not be shown. Try reloading.')}</Notice>}
    >
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}

/** Lays out the cards that features add to a page. */
export function CardColumns<Props extends object, Placed extends PlacedCard<Props>>({
  cards,
  shows,
  cardProps,
}: CardColumnsProps<Props, Placed>): ReactElement {
  const ordered = useMemo(
    () =>
      cards
        .toSorted((one, other) => one.order - other.order)
        .map((card) => ({ card, Content: lazyComponent<Props>(card.load) })),
    [cards],
  );

  function column(name: Placed['column']): ReactElement {
    return (
      <div className={`stack cards-${name}`}>
        {ordered.map(
          ({ card, Content }, index) =>
            card.column === name &&
            shows(card) && (
              <Card key={index}>
                <Content {...cardProps} />
              </Card>
            ),
        )}
      </div>
    );
  }

  return (
    <div className="card-columns">
      {column('main')}
      {column('side')}
    </div>
  );
}
