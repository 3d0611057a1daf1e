// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type OutboxPauseFragment = { __typename: 'Outbox', queued: number, pause: { __typename: 'MailPause', since: string, reason: string } | null };

export type OutboxWatchQueryVariables = Exact<{ [key: string]: never; }>;


export type OutboxWatchQuery = { outbox: { __typename: 'Outbox', queued: number, pause: { __typename: 'MailPause', since: string, reason: string } | null } };

export const OutboxPauseFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OutboxPause"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Outbox"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"queued"}},{"kind":"Field","name":{"kind":"Name","value":"pause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"since"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}}]}}]} as unknown as DocumentNode<OutboxPauseFragment, unknown>;
export const OutboxWatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OutboxWatch"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"outbox"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OutboxPause"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OutboxPause"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Outbox"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"queued"}},{"kind":"Field","name":{"kind":"Name","value":"pause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"since"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}}]}}]} as unknown as DocumentNode<OutboxWatchQuery, OutboxWatchQueryVariables>;
export function useOutboxWatchQuery(options?: Apollo.useQuery.Options<OutboxWatchQuery, OutboxWatchQueryVariables>) {
  return Apollo.useQuery(OutboxWatchDocument, options);
}
export function useOutboxWatchLazyQuery(options?: Apollo.useLazyQuery.Options<OutboxWatchQuery, OutboxWatchQueryVariables>) {
  return Apollo.useLazyQuery(OutboxWatchDocument, options);
}