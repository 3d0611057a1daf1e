import type { ApolloClient, InMemoryCache, ObservableQuery, OperationVariables } from '@apollo/client';
import { getMainDefinition } from '@apollo/client/utilities';
import { Kind, type FieldNode } from 'graphql';
import { toRequestError } from '../apollo/request-error';
import { mergeQueries, type QueryRequest } from './merge-queries';

const GATHER_MS = 200;
const RETRY_MS = 5_000;

/**
 * Declares fields of `Query` stale, by their names in the schema, or all of them with '*'. Screens that show
 * them keep their data while it is fetched again in the background; cached answers that no screen shows are
 * dropped. `where` spares the open queries whose variables the change cannot affect.
 */
export type Refetch = (
  fields: readonly string[] | '*',
  where?: (variables: OperationVariables) => boolean,
) => void;

export interface Refetcher {
  refetch: Refetch;
  /** Whether no refetch is waiting or on its way. */
  isIdle: () => boolean;
  stop: () => void;
}

function rootFields(query: ObservableQuery): FieldNode[] {
  const { selections } = getMainDefinition(query.query).selectionSet;
  return selections.filter((selection) => selection.kind === Kind.FIELD);
}

export function createRefetcher(client: ApolloClient): Refetcher {
  const cache = client.cache as InMemoryCache;
  const stale = new Set<ObservableQuery>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAt = Infinity;
  let inFlight = 0;
  let stopped = false;

  function dropUnwatched(isStale: (field: string) => boolean, open: readonly ObservableQuery[]): void {
    const watched = new Set(
      open.flatMap((query) =>
        rootFields(query).map((field) =>
          cache.policies.getStoreFieldName({
            typename: 'Query',
            fieldName: field.name.value,
            field,
            variables: query.variables,
          }),
        ),
      ),
    );
    cache.modify({
      fields: (value: unknown, { fieldName, storeFieldName, DELETE }) =>
        fieldName !== '__typename' && isStale(fieldName) && !watched.has(storeFieldName) ? DELETE : value,
    });
  }

  // Later calls never put the timer back, so a steady stream of events cannot starve the screen.
  function schedule(query: ObservableQuery, delay: number): void {
    if (stopped) return;
    stale.add(query);
    if (Date.now() + delay >= dueAt) return;
    clearTimeout(timer);
    dueAt = Date.now() + delay;
    timer = setTimeout(flush, delay);
  }

  function flush(): void {
    dueAt = Infinity;
    const open = client.getObservableQueries('active');
    const due = [...stale].filter((query) => open.has(query));
    stale.clear();

    const together = due.filter(({ options }) => options.context?.together);
    if (together.length > 0) void fetchAgain(mergeQueries(together), together);
    for (const query of due) if (!together.includes(query)) void fetchAgain(query, [query]);
  }

  async function fetchAgain(
    { query, variables }: QueryRequest,
    waiting: readonly ObservableQuery[],
  ): Promise<void> {
    inFlight += 1;
    try {
      await client.query({
        query,
        variables,
        fetchPolicy: 'network-only',
        // With deduplication this would join a request that began before the change.
        context: { background: true, queryDeduplication: false },
      });
    } catch (error) {
      if (toRequestError(error).transient) waiting.forEach((one) => schedule(one, RETRY_MS));
    } finally {
      inFlight -= 1;
    }
  }

  const refetch: Refetch = (fields, where = () => true) => {
    const isStale = (field: string): boolean => fields === '*' || fields.includes(field);
    const open = [...client.getObservableQueries('active')];
    dropUnwatched(isStale, open);
    for (const query of open) {
      const affected = rootFields(query).some((field) => isStale(field.name.value));
      if (affected && where(query.variables)) schedule(query, GATHER_MS);
    }
  };

  return {
    refetch,
    isIdle: () => stale.size === 0 && inFlight === 0,
    stop: () => {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
