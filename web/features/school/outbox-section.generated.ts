// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type OutboxQueryVariables = Exact<{ [key: string]: never; }>;


export type OutboxQuery = { outbox: { __typename: 'Outbox', smtpConfigured: boolean, failed: number, retriable: number, held: number, lastFailure: string | null, queued: number, pause: { __typename: 'MailPause', since: string, reason: string } | null } };

export type HeldMailSettleMutationVariables = Exact<{
  send: boolean;
}>;


export type HeldMailSettleMutation = { heldMailSettle: { __typename: 'Outbox', held: number } };

export type FailedMailRetryMutationVariables = Exact<{ [key: string]: never; }>;


export type FailedMailRetryMutation = { failedMailRetry: { __typename: 'Outbox', queued: number, failed: number, retriable: number } };

export type PausedMailResumeMutationVariables = Exact<{ [key: string]: never; }>;


export type PausedMailResumeMutation = { pausedMailResume: { __typename: 'Outbox', queued: number, pause: { __typename: 'MailPause', since: string, reason: string } | null } };

export type TestMailSendMutationVariables = Exact<{ [key: string]: never; }>;


export type TestMailSendMutation = { testMailSend: { __typename: 'TestMail', address: string, failure: string | null } };


export const OutboxDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Outbox"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"outbox"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"smtpConfigured"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"OutboxPause"}},{"kind":"Field","name":{"kind":"Name","value":"failed"}},{"kind":"Field","name":{"kind":"Name","value":"retriable"}},{"kind":"Field","name":{"kind":"Name","value":"held"}},{"kind":"Field","name":{"kind":"Name","value":"lastFailure"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OutboxPause"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Outbox"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"queued"}},{"kind":"Field","name":{"kind":"Name","value":"pause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"since"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}}]}}]} as unknown as DocumentNode<OutboxQuery, OutboxQueryVariables>;
export const HeldMailSettleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"HeldMailSettle"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"send"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"heldMailSettle"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"send"},"value":{"kind":"Variable","name":{"kind":"Name","value":"send"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"held"}}]}}]}}]} as unknown as DocumentNode<HeldMailSettleMutation, HeldMailSettleMutationVariables>;
export const FailedMailRetryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"FailedMailRetry"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"failedMailRetry"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"queued"}},{"kind":"Field","name":{"kind":"Name","value":"failed"}},{"kind":"Field","name":{"kind":"Name","value":"retriable"}}]}}]}}]} as unknown as DocumentNode<FailedMailRetryMutation, FailedMailRetryMutationVariables>;
export const PausedMailResumeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PausedMailResume"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pausedMailResume"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OutboxPause"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OutboxPause"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Outbox"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"queued"}},{"kind":"Field","name":{"kind":"Name","value":"pause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"since"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}}]}}]} as unknown as DocumentNode<PausedMailResumeMutation, PausedMailResumeMutationVariables>;
export const TestMailSendDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"TestMailSend"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"testMailSend"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"failure"}}]}}]}}]} as unknown as DocumentNode<TestMailSendMutation, TestMailSendMutationVariables>;
export function useOutboxQuery(options?: Apollo.useQuery.Options<OutboxQuery, OutboxQueryVariables>) {
  return Apollo.useQuery(OutboxDocument, options);
}
export function useOutboxLazyQuery(options?: Apollo.useLazyQuery.Options<OutboxQuery, OutboxQueryVariables>) {
  return Apollo.useLazyQuery(OutboxDocument, options);
}
export function useHeldMailSettleMutation(options?: Apollo.useMutation.Options<HeldMailSettleMutation, HeldMailSettleMutationVariables>) {
  return Apollo.useMutation(HeldMailSettleDocument, options);
}
export function useFailedMailRetryMutation(options?: Apollo.useMutation.Options<FailedMailRetryMutation, FailedMailRetryMutationVariables>) {
  return Apollo.useMutation(FailedMailRetryDocument, options);
}
export function usePausedMailResumeMutation(options?: Apollo.useMutation.Options<PausedMailResumeMutation, PausedMailResumeMutationVariables>) {
  return Apollo.useMutation(PausedMailResumeDocument, options);
}
export function useTestMailSendMutation(options?: Apollo.useMutation.Options<TestMailSendMutation, TestMailSendMutationVariables>) {
  return Apollo.useMutation(TestMailSendDocument, options);
}