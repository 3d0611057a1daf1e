import { ApolloClient, ApolloLink, InMemoryCache, type TypePolicies } from '@apollo/client';
import { BASE_POLICIES } from './base-policies';
import { possibleTypes } from './possible-types.generated';
import { requestLink } from './request-link';

interface ClientOptions {
  /** Sees each operation from its start to its cache write, retries included. */
  replayLink: ApolloLink;
  transport: ApolloLink;
  typePolicies: readonly TypePolicies[];
}

export function createClient({ replayLink, transport, typePolicies }: ClientOptions): ApolloClient {
  const cache = new InMemoryCache({ possibleTypes, typePolicies: BASE_POLICIES });
  for (const policies of typePolicies) cache.policies.addTypePolicies(policies);

  return new ApolloClient({
    cache,
    link: ApolloLink.from([replayLink, requestLink, transport]),
    // A screen opens at once with what is cached, and is then brought up to date.
    defaultOptions: { watchQuery: { fetchPolicy: 'cache-and-network' } },
  });
}
