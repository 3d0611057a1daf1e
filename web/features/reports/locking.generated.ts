// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type LockedThroughQueryVariables = Exact<{ [key: string]: never; }>;


export type LockedThroughQuery = { viewer: { __typename: 'Viewer', school: { __typename: 'School', lockedThrough: string | null } } };

export type PeriodLockPreviewQueryVariables = Exact<{
  through: string;
}>;


export type PeriodLockPreviewQuery = { periodLockPreview: { __typename: 'PeriodLockPreview', unapprovedCount: number, unapprovedMinutes: number, unapproved: Array<{ __typename: 'LoggedMeeting', id: string, name: string, start: string, summaryStatus: Types.SummaryStatus | null, unapprovedMinutes: number | null, teacher: { __typename: 'Person', id: string, name: string } }> } };

export type PeriodLockMutationVariables = Exact<{
  through: string;
  unapprovedCount: number;
}>;


export type PeriodLockMutation = { periodLock: { __typename: 'School', lockedThrough: string | null } };

export type PeriodUnlockMutationVariables = Exact<{
  from?: string | null | undefined;
}>;


export type PeriodUnlockMutation = { periodUnlock: { __typename: 'School', lockedThrough: string | null } };


export const LockedThroughDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LockedThrough"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"school"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"lockedThrough"}}]}}]}}]}}]} as unknown as DocumentNode<LockedThroughQuery, LockedThroughQueryVariables>;
export const PeriodLockPreviewDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PeriodLockPreview"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"through"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"periodLockPreview"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"through"},"value":{"kind":"Variable","name":{"kind":"Name","value":"through"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"unapprovedCount"}},{"kind":"Field","name":{"kind":"Name","value":"unapprovedMinutes"}},{"kind":"Field","name":{"kind":"Name","value":"unapproved"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"start"}},{"kind":"Field","name":{"kind":"Name","value":"summaryStatus"}},{"kind":"Field","name":{"kind":"Name","value":"unapprovedMinutes"}},{"kind":"Field","name":{"kind":"Name","value":"teacher"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]} as unknown as DocumentNode<PeriodLockPreviewQuery, PeriodLockPreviewQueryVariables>;
export const PeriodLockDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PeriodLock"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"through"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"unapprovedCount"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"periodLock"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"through"},"value":{"kind":"Variable","name":{"kind":"Name","value":"through"}}},{"kind":"Argument","name":{"kind":"Name","value":"unapprovedCount"},"value":{"kind":"Variable","name":{"kind":"Name","value":"unapprovedCount"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"lockedThrough"}}]}}]}}]} as unknown as DocumentNode<PeriodLockMutation, PeriodLockMutationVariables>;
export const PeriodUnlockDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PeriodUnlock"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"from"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"periodUnlock"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"from"},"value":{"kind":"Variable","name":{"kind":"Name","value":"from"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"lockedThrough"}}]}}]}}]} as unknown as DocumentNode<PeriodUnlockMutation, PeriodUnlockMutationVariables>;
export function useLockedThroughQuery(options?: Apollo.useQuery.Options<LockedThroughQuery, LockedThroughQueryVariables>) {
  return Apollo.useQuery(LockedThroughDocument, options);
}
export function useLockedThroughLazyQuery(options?: Apollo.useLazyQuery.Options<LockedThroughQuery, LockedThroughQueryVariables>) {
  return Apollo.useLazyQuery(LockedThroughDocument, options);
}
export function usePeriodLockPreviewQuery(options: Apollo.useQuery.Options<PeriodLockPreviewQuery, PeriodLockPreviewQueryVariables>) {
  return Apollo.useQuery(PeriodLockPreviewDocument, options);
}
export function usePeriodLockPreviewLazyQuery(options?: Apollo.useLazyQuery.Options<PeriodLockPreviewQuery, PeriodLockPreviewQueryVariables>) {
  return Apollo.useLazyQuery(PeriodLockPreviewDocument, options);
}
export function usePeriodLockMutation(options?: Apollo.useMutation.Options<PeriodLockMutation, PeriodLockMutationVariables>) {
  return Apollo.useMutation(PeriodLockDocument, options);
}
export function usePeriodUnlockMutation(options?: Apollo.useMutation.Options<PeriodUnlockMutation, PeriodUnlockMutationVariables>) {
  return Apollo.useMutation(PeriodUnlockDocument, options);
}