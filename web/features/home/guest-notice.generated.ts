// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type GuestStandingQueryVariables = Exact<{ [key: string]: never; }>;


export type GuestStandingQuery = { viewer: { __typename: 'Viewer', user: { __typename: 'User', id: string, formerGuardian: boolean } } };


export const GuestStandingDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GuestStanding"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}}]}}]}}]}}]} as unknown as DocumentNode<GuestStandingQuery, GuestStandingQueryVariables>;
export function useGuestStandingQuery(options?: Apollo.useQuery.Options<GuestStandingQuery, GuestStandingQueryVariables>) {
  return Apollo.useQuery(GuestStandingDocument, options);
}
export function useGuestStandingLazyQuery(options?: Apollo.useLazyQuery.Options<GuestStandingQuery, GuestStandingQueryVariables>) {
  return Apollo.useLazyQuery(GuestStandingDocument, options);
}