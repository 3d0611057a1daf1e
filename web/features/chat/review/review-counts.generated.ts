// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type ReviewCountsQueryVariables = Exact<{ [key: string]: never; }>;


export type ReviewCountsQuery = { openReportCount: number, pausedGroupCount: number };


export const ReviewCountsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ReviewCounts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"openReportCount"}},{"kind":"Field","name":{"kind":"Name","value":"pausedGroupCount"}}]}}]} as unknown as DocumentNode<ReviewCountsQuery, ReviewCountsQueryVariables>;
export function useReviewCountsQuery(options?: Apollo.useQuery.Options<ReviewCountsQuery, ReviewCountsQueryVariables>) {
  return Apollo.useQuery(ReviewCountsDocument, options);
}
export function useReviewCountsLazyQuery(options?: Apollo.useLazyQuery.Options<ReviewCountsQuery, ReviewCountsQueryVariables>) {
  return Apollo.useLazyQuery(ReviewCountsDocument, options);
}