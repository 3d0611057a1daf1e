// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type TeacherHoursQueryVariables = Exact<{
  period: Types.PeriodInput;
  filter?: Types.ReportFilter | null | undefined;
}>;


export type TeacherHoursQuery = { teacherHours: Array<{ __typename: 'TeacherHours', approvedMeetings: number, approvedMinutes: number, unapprovedMeetings: number, unapprovedMinutes: number, studentNoShows: number, studentNoShowMinutes: number, lateCancellations: number, lateCancellationMinutes: number, lateStudentCancellations: number, lateStudentCancellationMinutes: number, teacher: { __typename: 'Person', avatar: string | null, id: string, name: string } }> };


export const TeacherHoursDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"TeacherHours"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"period"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PeriodInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ReportFilter"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"teacherHours"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"period"},"value":{"kind":"Variable","name":{"kind":"Name","value":"period"}}},{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"teacher"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ReportPerson"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}}]}},{"kind":"Field","name":{"kind":"Name","value":"approvedMeetings"}},{"kind":"Field","name":{"kind":"Name","value":"approvedMinutes"}},{"kind":"Field","name":{"kind":"Name","value":"unapprovedMeetings"}},{"kind":"Field","name":{"kind":"Name","value":"unapprovedMinutes"}},{"kind":"Field","name":{"kind":"Name","value":"studentNoShows"}},{"kind":"Field","name":{"kind":"Name","value":"studentNoShowMinutes"}},{"kind":"Field","name":{"kind":"Name","value":"lateCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"lateCancellationMinutes"}},{"kind":"Field","name":{"kind":"Name","value":"lateStudentCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"lateStudentCancellationMinutes"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ReportPerson"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Person"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]} as unknown as DocumentNode<TeacherHoursQuery, TeacherHoursQueryVariables>;
export function useTeacherHoursQuery(options: Apollo.useQuery.Options<TeacherHoursQuery, TeacherHoursQueryVariables>) {
  return Apollo.useQuery(TeacherHoursDocument, options);
}
export function useTeacherHoursLazyQuery(options?: Apollo.useLazyQuery.Options<TeacherHoursQuery, TeacherHoursQueryVariables>) {
  return Apollo.useLazyQuery(TeacherHoursDocument, options);
}