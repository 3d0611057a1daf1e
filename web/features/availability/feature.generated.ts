// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type LeaveRequestCountQueryVariables = Exact<{ [key: string]: never; }>;


export type LeaveRequestCountQuery = { leaves: { __typename: 'LeaveConnection', totalCount: number } };


export const LeaveRequestCountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LeaveRequestCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leaves"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"status"},"value":{"kind":"EnumValue","value":"REQUESTED"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}}]} as unknown as DocumentNode<LeaveRequestCountQuery, LeaveRequestCountQueryVariables>;
export function useLeaveRequestCountQuery(options?: Apollo.useQuery.Options<LeaveRequestCountQuery, LeaveRequestCountQueryVariables>) {
  return Apollo.useQuery(LeaveRequestCountDocument, options);
}
export function useLeaveRequestCountLazyQuery(options?: Apollo.useLazyQuery.Options<LeaveRequestCountQuery, LeaveRequestCountQueryVariables>) {
  return Apollo.useLazyQuery(LeaveRequestCountDocument, options);
}