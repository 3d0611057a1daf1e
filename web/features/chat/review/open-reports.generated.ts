// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type OpenReportCountQueryVariables = Exact<{ [key: string]: never; }>;


export type OpenReportCountQuery = { openReportCount: number };


export const OpenReportCountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OpenReportCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"openReportCount"}}]}}]} as unknown as DocumentNode<OpenReportCountQuery, OpenReportCountQueryVariables>;
export function useOpenReportCountQuery(options?: Apollo.useQuery.Options<OpenReportCountQuery, OpenReportCountQueryVariables>) {
  return Apollo.useQuery(OpenReportCountDocument, options);
}
export function useOpenReportCountLazyQuery(options?: Apollo.useLazyQuery.Options<OpenReportCountQuery, OpenReportCountQueryVariables>) {
  return Apollo.useLazyQuery(OpenReportCountDocument, options);
}