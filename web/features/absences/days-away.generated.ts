// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type DaysAwayQueryVariables = Exact<{
  studentId?: string | null | undefined;
}>;


export type DaysAwayQuery = { absencePeriods: Array<{ __typename: 'AbsencePeriod', id: string, from: string, until: string, everyBatch: boolean, meetingCount: number, canWithdraw: boolean, student: { __typename: 'Person', id: string, name: string }, reason: { __typename: 'Reason', id: string, text: string } }> };

export type DaysAwayLineFragment = { __typename: 'AbsencePeriod', id: string, from: string, until: string, everyBatch: boolean, meetingCount: number, canWithdraw: boolean, student: { __typename: 'Person', id: string, name: string }, reason: { __typename: 'Reason', id: string, text: string } };

export type AbsencePeriodReportMutationVariables = Exact<{
  input: Types.AbsencePeriodInput;
}>;


export type AbsencePeriodReportMutation = { absencePeriodReport: { __typename: 'AbsencePeriod', id: string, from: string, until: string, everyBatch: boolean, meetingCount: number, canWithdraw: boolean, student: { __typename: 'Person', id: string, name: string }, reason: { __typename: 'Reason', id: string, text: string } } };

export type AbsencePeriodWithdrawMutationVariables = Exact<{
  id: string;
}>;


export type AbsencePeriodWithdrawMutation = { absencePeriodWithdraw: { __typename: 'Deletion', id: string, deleted: boolean, message: string } };

export const DaysAwayLineFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DaysAwayLine"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AbsencePeriod"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"everyBatch"}},{"kind":"Field","name":{"kind":"Name","value":"meetingCount"}},{"kind":"Field","name":{"kind":"Name","value":"canWithdraw"}},{"kind":"Field","name":{"kind":"Name","value":"student"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"reason"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]} as unknown as DocumentNode<DaysAwayLineFragment, unknown>;
export const DaysAwayDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"DaysAway"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"studentId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"absencePeriods"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"studentId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"studentId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DaysAwayLine"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DaysAwayLine"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AbsencePeriod"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"everyBatch"}},{"kind":"Field","name":{"kind":"Name","value":"meetingCount"}},{"kind":"Field","name":{"kind":"Name","value":"canWithdraw"}},{"kind":"Field","name":{"kind":"Name","value":"student"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"reason"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]} as unknown as DocumentNode<DaysAwayQuery, DaysAwayQueryVariables>;
export const AbsencePeriodReportDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AbsencePeriodReport"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"AbsencePeriodInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"absencePeriodReport"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DaysAwayLine"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DaysAwayLine"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AbsencePeriod"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"everyBatch"}},{"kind":"Field","name":{"kind":"Name","value":"meetingCount"}},{"kind":"Field","name":{"kind":"Name","value":"canWithdraw"}},{"kind":"Field","name":{"kind":"Name","value":"student"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"reason"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]} as unknown as DocumentNode<AbsencePeriodReportMutation, AbsencePeriodReportMutationVariables>;
export const AbsencePeriodWithdrawDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AbsencePeriodWithdraw"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"absencePeriodWithdraw"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"deleted"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<AbsencePeriodWithdrawMutation, AbsencePeriodWithdrawMutationVariables>;
export function useDaysAwayQuery(options?: Apollo.useQuery.Options<DaysAwayQuery, DaysAwayQueryVariables>) {
  return Apollo.useQuery(DaysAwayDocument, options);
}
export function useDaysAwayLazyQuery(options?: Apollo.useLazyQuery.Options<DaysAwayQuery, DaysAwayQueryVariables>) {
  return Apollo.useLazyQuery(DaysAwayDocument, options);
}
export function useAbsencePeriodReportMutation(options?: Apollo.useMutation.Options<AbsencePeriodReportMutation, AbsencePeriodReportMutationVariables>) {
  return Apollo.useMutation(AbsencePeriodReportDocument, options);
}
export function useAbsencePeriodWithdrawMutation(options?: Apollo.useMutation.Options<AbsencePeriodWithdrawMutation, AbsencePeriodWithdrawMutationVariables>) {
  return Apollo.useMutation(AbsencePeriodWithdrawDocument, options);
}