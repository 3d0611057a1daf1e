// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type MeetingItemFragment = { __typename: 'Meeting', id: string, name: string, start: string, end: string, status: Types.MeetingStatus, joinLink: string | null, teacher: { __typename: 'Person', id: string, name: string }, batch: { __typename: 'Batch', id: string, name: string } };

export type ComingMeetingFragment = { __typename: 'Meeting', id: string, name: string, start: string, end: string, status: Types.MeetingStatus, joinLink: string | null, wards: Array<{ __typename: 'Person', id: string, name: string }>, absences: Array<{ __typename: 'Absence', id: string, student: { __typename: 'Person', id: string } }>, teacher: { __typename: 'Person', id: string, name: string }, batch: { __typename: 'Batch', id: string, name: string } };

export type BatchChoicesQueryVariables = Exact<{
  search?: string | null | undefined;
  managed?: boolean | null | undefined;
}>;


export type BatchChoicesQuery = { batches: { __typename: 'BatchConnection', nodes: Array<{ __typename: 'Batch', id: string, name: string }> } };

export type TeacherChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type TeacherChoicesQuery = { teachers: Array<{ __typename: 'Person', id: string, name: string }> };

export type SubjectChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type SubjectChoicesQuery = { subjects: Array<{ __typename: 'Subject', id: string, name: string, level: string | null }> };

export const MeetingItemFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MeetingItem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Meeting"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"start"}},{"kind":"Field","name":{"kind":"Name","value":"end"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"joinLink"}},{"kind":"Field","name":{"kind":"Name","value":"teacher"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"batch"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<MeetingItemFragment, unknown>;
export const ComingMeetingFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ComingMeeting"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Meeting"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MeetingItem"}},{"kind":"Field","name":{"kind":"Name","value":"wards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"absences"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"student"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MeetingItem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Meeting"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"start"}},{"kind":"Field","name":{"kind":"Name","value":"end"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"joinLink"}},{"kind":"Field","name":{"kind":"Name","value":"teacher"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"batch"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<ComingMeetingFragment, unknown>;
export const BatchChoicesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"BatchChoices"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"managed"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"batches"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"managed"},"value":{"kind":"Variable","name":{"kind":"Name","value":"managed"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"archived"},"value":{"kind":"BooleanValue","value":false}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<BatchChoicesQuery, BatchChoicesQueryVariables>;
export const TeacherChoicesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"TeacherChoices"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"teachers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<TeacherChoicesQuery, TeacherChoicesQueryVariables>;
export const SubjectChoicesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SubjectChoices"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"subjects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}}]}}]} as unknown as DocumentNode<SubjectChoicesQuery, SubjectChoicesQueryVariables>;
export function useBatchChoicesQuery(options?: Apollo.useQuery.Options<BatchChoicesQuery, BatchChoicesQueryVariables>) {
  return Apollo.useQuery(BatchChoicesDocument, options);
}
export function useBatchChoicesLazyQuery(options?: Apollo.useLazyQuery.Options<BatchChoicesQuery, BatchChoicesQueryVariables>) {
  return Apollo.useLazyQuery(BatchChoicesDocument, options);
}
export function useTeacherChoicesQuery(options?: Apollo.useQuery.Options<TeacherChoicesQuery, TeacherChoicesQueryVariables>) {
  return Apollo.useQuery(TeacherChoicesDocument, options);
}
export function useTeacherChoicesLazyQuery(options?: Apollo.useLazyQuery.Options<TeacherChoicesQuery, TeacherChoicesQueryVariables>) {
  return Apollo.useLazyQuery(TeacherChoicesDocument, options);
}
export function useSubjectChoicesQuery(options?: Apollo.useQuery.Options<SubjectChoicesQuery, SubjectChoicesQueryVariables>) {
  return Apollo.useQuery(SubjectChoicesDocument, options);
}
export function useSubjectChoicesLazyQuery(options?: Apollo.useLazyQuery.Options<SubjectChoicesQuery, SubjectChoicesQueryVariables>) {
  return Apollo.useLazyQuery(SubjectChoicesDocument, options);
}