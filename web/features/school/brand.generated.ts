// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type BrandQueryVariables = Exact<{ [key: string]: never; }>;


export type BrandQuery = { brand: { __typename: 'Brand', accent: string | null, logoId: string | null } };


export const BrandDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Brand"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"brand"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"accent"}},{"kind":"Field","name":{"kind":"Name","value":"logoId"}}]}}]}}]} as unknown as DocumentNode<BrandQuery, BrandQueryVariables>;
export function useBrandQuery(options?: Apollo.useQuery.Options<BrandQuery, BrandQueryVariables>) {
  return Apollo.useQuery(BrandDocument, options);
}
export function useBrandLazyQuery(options?: Apollo.useLazyQuery.Options<BrandQuery, BrandQueryVariables>) {
  return Apollo.useLazyQuery(BrandDocument, options);
}