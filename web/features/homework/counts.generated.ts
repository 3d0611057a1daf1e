// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type HomeworkCountQueryVariables = Exact<{
  filter: Types.HomeworkFilter;
}>;


export type HomeworkCountQuery = { homework: { __typename: 'HomeworkItemConnection', totalCount: number } };


export const HomeworkCountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"HomeworkCount"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"HomeworkFilter"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"homework"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}}]} as unknown as DocumentNode<HomeworkCountQuery, HomeworkCountQueryVariables>;
export function useHomeworkCountQuery(options: Apollo.useQuery.Options<HomeworkCountQuery, HomeworkCountQueryVariables>) {
  return Apollo.useQuery(HomeworkCountDocument, options);
}
export function useHomeworkCountLazyQuery(options?: Apollo.useLazyQuery.Options<HomeworkCountQuery, HomeworkCountQueryVariables>) {
  return Apollo.useLazyQuery(HomeworkCountDocument, options);
}