// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type SchoolSettingsFragment = { __typename: 'School', name: string, timeZone: string, registrationOpen: boolean, secondStepRequired: boolean, coordinatorsMayApprove: boolean, studentDirectChat: boolean, noticeHours: number, homeworkBeforeApproval: boolean, lockedThrough: string | null };

export type SettingsPageQueryVariables = Exact<{ [key: string]: never; }>;


export type SettingsPageQuery = { viewer: { __typename: 'Viewer', school: { __typename: 'School', name: string, timeZone: string, registrationOpen: boolean, secondStepRequired: boolean, coordinatorsMayApprove: boolean, studentDirectChat: boolean, noticeHours: number, homeworkBeforeApproval: boolean, lockedThrough: string | null } } };

export type SchoolUpdateMutationVariables = Exact<{
  input: Types.SchoolUpdateInput;
}>;


export type SchoolUpdateMutation = { schoolUpdate: { __typename: 'School', name: string, timeZone: string, registrationOpen: boolean, secondStepRequired: boolean, coordinatorsMayApprove: boolean, studentDirectChat: boolean, noticeHours: number, homeworkBeforeApproval: boolean, lockedThrough: string | null } };

export const SchoolSettingsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SchoolSettings"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"School"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"registrationOpen"}},{"kind":"Field","name":{"kind":"Name","value":"secondStepRequired"}},{"kind":"Field","name":{"kind":"Name","value":"coordinatorsMayApprove"}},{"kind":"Field","name":{"kind":"Name","value":"studentDirectChat"}},{"kind":"Field","name":{"kind":"Name","value":"noticeHours"}},{"kind":"Field","name":{"kind":"Name","value":"homeworkBeforeApproval"}},{"kind":"Field","name":{"kind":"Name","value":"lockedThrough"}}]}}]} as unknown as DocumentNode<SchoolSettingsFragment, unknown>;
export const SettingsPageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SettingsPage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"school"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SchoolSettings"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SchoolSettings"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"School"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"registrationOpen"}},{"kind":"Field","name":{"kind":"Name","value":"secondStepRequired"}},{"kind":"Field","name":{"kind":"Name","value":"coordinatorsMayApprove"}},{"kind":"Field","name":{"kind":"Name","value":"studentDirectChat"}},{"kind":"Field","name":{"kind":"Name","value":"noticeHours"}},{"kind":"Field","name":{"kind":"Name","value":"homeworkBeforeApproval"}},{"kind":"Field","name":{"kind":"Name","value":"lockedThrough"}}]}}]} as unknown as DocumentNode<SettingsPageQuery, SettingsPageQueryVariables>;
export const SchoolUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SchoolUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SchoolUpdateInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"schoolUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SchoolSettings"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SchoolSettings"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"School"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"registrationOpen"}},{"kind":"Field","name":{"kind":"Name","value":"secondStepRequired"}},{"kind":"Field","name":{"kind":"Name","value":"coordinatorsMayApprove"}},{"kind":"Field","name":{"kind":"Name","value":"studentDirectChat"}},{"kind":"Field","name":{"kind":"Name","value":"noticeHours"}},{"kind":"Field","name":{"kind":"Name","value":"homeworkBeforeApproval"}},{"kind":"Field","name":{"kind":"Name","value":"lockedThrough"}}]}}]} as unknown as DocumentNode<SchoolUpdateMutation, SchoolUpdateMutationVariables>;
export function useSettingsPageQuery(options?: Apollo.useQuery.Options<SettingsPageQuery, SettingsPageQueryVariables>) {
  return Apollo.useQuery(SettingsPageDocument, options);
}
export function useSettingsPageLazyQuery(options?: Apollo.useLazyQuery.Options<SettingsPageQuery, SettingsPageQueryVariables>) {
  return Apollo.useLazyQuery(SettingsPageDocument, options);
}
export function useSchoolUpdateMutation(options?: Apollo.useMutation.Options<SchoolUpdateMutation, SchoolUpdateMutationVariables>) {
  return Apollo.useMutation(SchoolUpdateDocument, options);
}