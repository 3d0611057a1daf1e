// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type OutboxQueryVariables = Exact<{ [key: string]: never; }>;


export type OutboxQuery = { outbox: { __typename: 'Outbox', smtpConfigured: boolean, queued: number, failed: number, held: number, lastFailure: string | null } };

export type HeldMailSettleMutationVariables = Exact<{
  send: boolean;
}>;


export type HeldMailSettleMutation = { heldMailSettle: { __typename: 'Outbox', held: number } };


export const OutboxDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Outbox"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"outbox"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"smtpConfigured"}},{"kind":"Field","name":{"kind":"Name","value":"queued"}},{"kind":"Field","name":{"kind":"Name","value":"failed"}},{"kind":"Field","name":{"kind":"Name","value":"held"}},{"kind":"Field","name":{"kind":"Name","value":"lastFailure"}}]}}]}}]} as unknown as DocumentNode<OutboxQuery, OutboxQueryVariables>;
export const HeldMailSettleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"HeldMailSettle"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"send"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"heldMailSettle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"send"},"value":{"kind":"Variable","name":{"kind":"Name","value":"send"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"held"}}]}}]}}]} as unknown as DocumentNode<HeldMailSettleMutation, HeldMailSettleMutationVariables>;
export function useOutboxQuery(options?: Apollo.useQuery.Options<OutboxQuery, OutboxQueryVariables>) {
  return Apollo.useQuery(OutboxDocument, options);
}
export function useOutboxLazyQuery(options?: Apollo.useLazyQuery.Options<OutboxQuery, OutboxQueryVariables>) {
  return Apollo.useLazyQuery(OutboxDocument, options);
}
export function useHeldMailSettleMutation(options?: Apollo.useMutation.Options<HeldMailSettleMutation, HeldMailSettleMutationVariables>) {
  return Apollo.useMutation(HeldMailSettleDocument, options);
}