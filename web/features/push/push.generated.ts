// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type PushStateQueryVariables = Exact<{ [key: string]: never; }>;


export type PushStateQuery = { pushState: { __typename: 'PushState', publicKey: string, endpoint: string | null } };

export type PushSubscribeMutationVariables = Exact<{
  input: Types.PushSubscriptionInput;
}>;


export type PushSubscribeMutation = { pushSubscribe: { __typename: 'PushState', endpoint: string | null } };

export type PushUnsubscribeMutationVariables = Exact<{ [key: string]: never; }>;


export type PushUnsubscribeMutation = { pushUnsubscribe: { __typename: 'PushState', endpoint: string | null } };


export const PushStateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PushState"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pushState"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"publicKey"}},{"kind":"Field","name":{"kind":"Name","value":"endpoint"}}]}}]}}]} as unknown as DocumentNode<PushStateQuery, PushStateQueryVariables>;
export const PushSubscribeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PushSubscribe"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PushSubscriptionInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pushSubscribe"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"endpoint"}}]}}]}}]} as unknown as DocumentNode<PushSubscribeMutation, PushSubscribeMutationVariables>;
export const PushUnsubscribeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PushUnsubscribe"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pushUnsubscribe"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"endpoint"}}]}}]}}]} as unknown as DocumentNode<PushUnsubscribeMutation, PushUnsubscribeMutationVariables>;
export function usePushStateQuery(options?: Apollo.useQuery.Options<PushStateQuery, PushStateQueryVariables>) {
  return Apollo.useQuery(PushStateDocument, options);
}
export function usePushStateLazyQuery(options?: Apollo.useLazyQuery.Options<PushStateQuery, PushStateQueryVariables>) {
  return Apollo.useLazyQuery(PushStateDocument, options);
}
export function usePushSubscribeMutation(options?: Apollo.useMutation.Options<PushSubscribeMutation, PushSubscribeMutationVariables>) {
  return Apollo.useMutation(PushSubscribeDocument, options);
}
export function usePushUnsubscribeMutation(options?: Apollo.useMutation.Options<PushUnsubscribeMutation, PushUnsubscribeMutationVariables>) {
  return Apollo.useMutation(PushUnsubscribeDocument, options);
}