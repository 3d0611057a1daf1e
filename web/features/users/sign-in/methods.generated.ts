// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type MethodsFragment = { __typename: 'SignInMethods', id: string, hasPassword: boolean, secondStep: boolean, secondStepRequired: boolean, recoveryCodesLeft: number, signOnName: string | null, signOnLinked: boolean, signOnEmail: string | null };

export type SignInMethodsQueryVariables = Exact<{
  id: string;
}>;


export type SignInMethodsQuery = { signInMethods: { __typename: 'SignInMethods', id: string, hasPassword: boolean, secondStep: boolean, secondStepRequired: boolean, recoveryCodesLeft: number, signOnName: string | null, signOnLinked: boolean, signOnEmail: string | null } };

export type SecondStepStartMutationVariables = Exact<{
  proof: Types.OwnerProofInput;
}>;


export type SecondStepStartMutation = { secondStepStart: { __typename: 'SecondStepSetup', secret: string, uri: string } };

export type SecondStepConfirmMutationVariables = Exact<{
  code: string;
}>;


export type SecondStepConfirmMutation = { secondStepConfirm: Array<string> };

export type RecoveryCodesRenewMutationVariables = Exact<{
  proof: Types.OwnerProofInput;
}>;


export type RecoveryCodesRenewMutation = { recoveryCodesRenew: Array<string> };

export type SecondStepTurnOffMutationVariables = Exact<{
  proof: Types.OwnerProofInput;
}>;


export type SecondStepTurnOffMutation = { secondStepTurnOff: string };

export type UserSecondStepRemoveMutationVariables = Exact<{
  id: string;
}>;


export type UserSecondStepRemoveMutation = { userSecondStepRemove: string };

export type UserSignOnUnlinkMutationVariables = Exact<{
  id: string;
}>;


export type UserSignOnUnlinkMutation = { userSignOnUnlink: string };

export const MethodsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Methods"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SignInMethods"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"secondStep"}},{"kind":"Field","name":{"kind":"Name","value":"secondStepRequired"}},{"kind":"Field","name":{"kind":"Name","value":"recoveryCodesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"signOnName"}},{"kind":"Field","name":{"kind":"Name","value":"signOnLinked"}},{"kind":"Field","name":{"kind":"Name","value":"signOnEmail"}}]}}]} as unknown as DocumentNode<MethodsFragment, unknown>;
export const SignInMethodsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SignInMethods"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"signInMethods"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Methods"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Methods"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"SignInMethods"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"secondStep"}},{"kind":"Field","name":{"kind":"Name","value":"secondStepRequired"}},{"kind":"Field","name":{"kind":"Name","value":"recoveryCodesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"signOnName"}},{"kind":"Field","name":{"kind":"Name","value":"signOnLinked"}},{"kind":"Field","name":{"kind":"Name","value":"signOnEmail"}}]}}]} as unknown as DocumentNode<SignInMethodsQuery, SignInMethodsQueryVariables>;
export const SecondStepStartDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SecondStepStart"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"proof"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OwnerProofInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secondStepStart"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"proof"},"value":{"kind":"Variable","name":{"kind":"Name","value":"proof"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secret"}},{"kind":"Field","name":{"kind":"Name","value":"uri"}}]}}]}}]} as unknown as DocumentNode<SecondStepStartMutation, SecondStepStartMutationVariables>;
export const SecondStepConfirmDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SecondStepConfirm"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"code"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secondStepConfirm"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"code"},"value":{"kind":"Variable","name":{"kind":"Name","value":"code"}}}]}]}}]} as unknown as DocumentNode<SecondStepConfirmMutation, SecondStepConfirmMutationVariables>;
export const RecoveryCodesRenewDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RecoveryCodesRenew"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"proof"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OwnerProofInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"recoveryCodesRenew"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"proof"},"value":{"kind":"Variable","name":{"kind":"Name","value":"proof"}}}]}]}}]} as unknown as DocumentNode<RecoveryCodesRenewMutation, RecoveryCodesRenewMutationVariables>;
export const SecondStepTurnOffDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SecondStepTurnOff"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"proof"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OwnerProofInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secondStepTurnOff"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"proof"},"value":{"kind":"Variable","name":{"kind":"Name","value":"proof"}}}]}]}}]} as unknown as DocumentNode<SecondStepTurnOffMutation, SecondStepTurnOffMutationVariables>;
export const UserSecondStepRemoveDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserSecondStepRemove"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userSecondStepRemove"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}]}]}}]} as unknown as DocumentNode<UserSecondStepRemoveMutation, UserSecondStepRemoveMutationVariables>;
export const UserSignOnUnlinkDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserSignOnUnlink"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userSignOnUnlink"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}]}]}}]} as unknown as DocumentNode<UserSignOnUnlinkMutation, UserSignOnUnlinkMutationVariables>;
export function useSignInMethodsQuery(options: Apollo.useQuery.Options<SignInMethodsQuery, SignInMethodsQueryVariables>) {
  return Apollo.useQuery(SignInMethodsDocument, options);
}
export function useSignInMethodsLazyQuery(options?: Apollo.useLazyQuery.Options<SignInMethodsQuery, SignInMethodsQueryVariables>) {
  return Apollo.useLazyQuery(SignInMethodsDocument, options);
}
export function useSecondStepStartMutation(options?: Apollo.useMutation.Options<SecondStepStartMutation, SecondStepStartMutationVariables>) {
  return Apollo.useMutation(SecondStepStartDocument, options);
}
export function useSecondStepConfirmMutation(options?: Apollo.useMutation.Options<SecondStepConfirmMutation, SecondStepConfirmMutationVariables>) {
  return Apollo.useMutation(SecondStepConfirmDocument, options);
}
export function useRecoveryCodesRenewMutation(options?: Apollo.useMutation.Options<RecoveryCodesRenewMutation, RecoveryCodesRenewMutationVariables>) {
  return Apollo.useMutation(RecoveryCodesRenewDocument, options);
}
export function useSecondStepTurnOffMutation(options?: Apollo.useMutation.Options<SecondStepTurnOffMutation, SecondStepTurnOffMutationVariables>) {
  return Apollo.useMutation(SecondStepTurnOffDocument, options);
}
export function useUserSecondStepRemoveMutation(options?: Apollo.useMutation.Options<UserSecondStepRemoveMutation, UserSecondStepRemoveMutationVariables>) {
  return Apollo.useMutation(UserSecondStepRemoveDocument, options);
}
export function useUserSignOnUnlinkMutation(options?: Apollo.useMutation.Options<UserSignOnUnlinkMutation, UserSignOnUnlinkMutationVariables>) {
  return Apollo.useMutation(UserSignOnUnlinkDocument, options);
}