// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type BrandUpdateMutationVariables = Exact<{
  accent?: string | null | undefined;
}>;


export type BrandUpdateMutation = { brandUpdate: { __typename: 'Brand', accent: string | null, logoId: string | null } };


export const BrandUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"BrandUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"accent"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"brandUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"accent"},"value":{"kind":"Variable","name":{"kind":"Name","value":"accent"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"accent"}},{"kind":"Field","name":{"kind":"Name","value":"logoId"}}]}}]}}]} as unknown as DocumentNode<BrandUpdateMutation, BrandUpdateMutationVariables>;
export function useBrandUpdateMutation(options?: Apollo.useMutation.Options<BrandUpdateMutation, BrandUpdateMutationVariables>) {
  return Apollo.useMutation(BrandUpdateDocument, options);
}