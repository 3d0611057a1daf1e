// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type FreeTimesQueryVariables = Exact<{
  input: Types.FreeSlotsInput;
}>;


export type FreeTimesQuery = { freeTimes: { __typename: 'FreeTimes', teachersWithoutHours: number, studentTimeZones: Array<string>, teachers: Array<{ __typename: 'TeacherFreeTimes', timeZone: string, teacher: { __typename: 'Person', id: string, name: string }, slots: Array<{ __typename: 'WeeklyStart', weekday: Types.Weekday, time: string }> }> } };

export type SearchedBatchQueryVariables = Exact<{
  id: string;
}>;


export type SearchedBatchQuery = { batch: { __typename: 'Batch', id: string, name: string, startDate: string, endDate: string | null } | null };


export const FreeTimesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FreeTimes"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"FreeSlotsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"freeTimes"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"teachersWithoutHours"}},{"kind":"Field","name":{"kind":"Name","value":"studentTimeZones"}},{"kind":"Field","name":{"kind":"Name","value":"teachers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"teacher"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"slots"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"weekday"}},{"kind":"Field","name":{"kind":"Name","value":"time"}}]}}]}}]}}]}}]} as unknown as DocumentNode<FreeTimesQuery, FreeTimesQueryVariables>;
export const SearchedBatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SearchedBatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"batch"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"startDate"}},{"kind":"Field","name":{"kind":"Name","value":"endDate"}}]}}]}}]} as unknown as DocumentNode<SearchedBatchQuery, SearchedBatchQueryVariables>;
export function useFreeTimesQuery(options: Apollo.useQuery.Options<FreeTimesQuery, FreeTimesQueryVariables>) {
  return Apollo.useQuery(FreeTimesDocument, options);
}
export function useFreeTimesLazyQuery(options?: Apollo.useLazyQuery.Options<FreeTimesQuery, FreeTimesQueryVariables>) {
  return Apollo.useLazyQuery(FreeTimesDocument, options);
}
export function useSearchedBatchQuery(options: Apollo.useQuery.Options<SearchedBatchQuery, SearchedBatchQueryVariables>) {
  return Apollo.useQuery(SearchedBatchDocument, options);
}
export function useSearchedBatchLazyQuery(options?: Apollo.useLazyQuery.Options<SearchedBatchQuery, SearchedBatchQueryVariables>) {
  return Apollo.useLazyQuery(SearchedBatchDocument, options);
}