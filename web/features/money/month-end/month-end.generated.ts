// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type MissingRatesFragment = { __typename: 'MissingRates', totalCount: number, nodes: Array<{ __typename: 'MissingRate', meetings: number, firstDay: string, person: { __typename: 'Named', id: string, name: string }, batch: { __typename: 'Named', id: string, name: string } }> };

export type MonthEndProblemsQueryVariables = Exact<{
  through: string;
  period: Types.PeriodInput;
}>;


export type MonthEndProblemsQuery = { fees: { __typename: 'MissingRates', totalCount: number, nodes: Array<{ __typename: 'MissingRate', meetings: number, firstDay: string, person: { __typename: 'Named', id: string, name: string }, batch: { __typename: 'Named', id: string, name: string } }> }, pay: { __typename: 'MissingRates', totalCount: number, nodes: Array<{ __typename: 'MissingRate', meetings: number, firstDay: string, person: { __typename: 'Named', id: string, name: string }, batch: { __typename: 'Named', id: string, name: string } }> }, teacherHours: Array<{ __typename: 'TeacherHours', unapprovedMeetings: number, teacher: { __typename: 'Person', id: string } }> };

export type DraftSummaryQueryVariables = Exact<{ [key: string]: never; }>;


export type DraftSummaryQuery = { draftTotals: Array<{ __typename: 'Money', amount: string, currency: string }>, invoices: { __typename: 'InvoiceConnection', totalCount: number, nodes: Array<{ __typename: 'Invoice', id: string, through: string }> } };

export type DraftsToIssueQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type DraftsToIssueQuery = { invoices: { __typename: 'InvoiceConnection', nodes: Array<{ __typename: 'Invoice', id: string, payerName: string }>, pageInfo: { __typename: 'PageInfo', hasNextPage: boolean, endCursor: string | null } } };

export type InvoicesDraftMutationVariables = Exact<{
  through: string;
}>;


export type InvoicesDraftMutation = { invoicesDraft: Array<{ __typename: 'Invoice', id: string }> };

export type InvoicesIssueMutationVariables = Exact<{
  ids: Array<string> | string;
}>;


export type InvoicesIssueMutation = { invoicesIssue: Array<{ __typename: 'InvoiceIssueOutcome', id: string, refusal: string | null }> };

export type PayRunPreviewQueryVariables = Exact<{
  through: string;
}>;


export type PayRunPreviewQuery = { payRunPreview: Array<{ __typename: 'OpenPay', teacher: { __typename: 'Person', id: string, name: string }, total: { __typename: 'Money', amount: string, currency: string } }> };

export type PayRunCloseMutationVariables = Exact<{
  through: string;
}>;


export type PayRunCloseMutation = { payRunClose: Array<{ __typename: 'PayStatement', id: string }> };

export const MissingRatesFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MissingRates"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MissingRates"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"meetings"}},{"kind":"Field","name":{"kind":"Name","value":"firstDay"}},{"kind":"Field","name":{"kind":"Name","value":"person"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"batch"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<MissingRatesFragment, unknown>;
export const MonthEndProblemsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MonthEndProblems"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"through"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"period"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PeriodInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"fees"},"name":{"kind":"Name","value":"missingRates"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"kind"},"value":{"kind":"EnumValue","value":"FEE"}},{"kind":"Argument","name":{"kind":"Name","value":"through"},"value":{"kind":"Variable","name":{"kind":"Name","value":"through"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MissingRates"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"pay"},"name":{"kind":"Name","value":"missingRates"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"kind"},"value":{"kind":"EnumValue","value":"PAY"}},{"kind":"Argument","name":{"kind":"Name","value":"through"},"value":{"kind":"Variable","name":{"kind":"Name","value":"through"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MissingRates"}}]}},{"kind":"Field","name":{"kind":"Name","value":"teacherHours"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"period"},"value":{"kind":"Variable","name":{"kind":"Name","value":"period"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"teacher"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"unapprovedMeetings"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MissingRates"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MissingRates"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"meetings"}},{"kind":"Field","name":{"kind":"Name","value":"firstDay"}},{"kind":"Field","name":{"kind":"Name","value":"person"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"batch"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<MonthEndProblemsQuery, MonthEndProblemsQueryVariables>;
export const DraftSummaryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"DraftSummary"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"draftTotals"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Money"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invoices"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"status"},"value":{"kind":"EnumValue","value":"DRAFT"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"through"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Money"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Money"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]} as unknown as DocumentNode<DraftSummaryQuery, DraftSummaryQueryVariables>;
export const DraftsToIssueDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"DraftsToIssue"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"invoices"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"status"},"value":{"kind":"EnumValue","value":"DRAFT"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"200"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"payerName"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]} as unknown as DocumentNode<DraftsToIssueQuery, DraftsToIssueQueryVariables>;
export const InvoicesDraftDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"InvoicesDraft"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"through"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"invoicesDraft"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"through"},"value":{"kind":"Variable","name":{"kind":"Name","value":"through"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<InvoicesDraftMutation, InvoicesDraftMutationVariables>;
export const InvoicesIssueDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"InvoicesIssue"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ids"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"invoicesIssue"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"ids"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ids"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"refusal"}}]}}]}}]} as unknown as DocumentNode<InvoicesIssueMutation, InvoicesIssueMutationVariables>;
export const PayRunPreviewDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PayRunPreview"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"through"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"payRunPreview"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"through"},"value":{"kind":"Variable","name":{"kind":"Name","value":"through"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"teacher"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"total"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Money"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Money"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Money"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]} as unknown as DocumentNode<PayRunPreviewQuery, PayRunPreviewQueryVariables>;
export const PayRunCloseDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PayRunClose"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"through"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"payRunClose"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"through"},"value":{"kind":"Variable","name":{"kind":"Name","value":"through"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<PayRunCloseMutation, PayRunCloseMutationVariables>;
export function useMonthEndProblemsQuery(options: Apollo.useQuery.Options<MonthEndProblemsQuery, MonthEndProblemsQueryVariables>) {
  return Apollo.useQuery(MonthEndProblemsDocument, options);
}
export function useMonthEndProblemsLazyQuery(options?: Apollo.useLazyQuery.Options<MonthEndProblemsQuery, MonthEndProblemsQueryVariables>) {
  return Apollo.useLazyQuery(MonthEndProblemsDocument, options);
}
export function useDraftSummaryQuery(options?: Apollo.useQuery.Options<DraftSummaryQuery, DraftSummaryQueryVariables>) {
  return Apollo.useQuery(DraftSummaryDocument, options);
}
export function useDraftSummaryLazyQuery(options?: Apollo.useLazyQuery.Options<DraftSummaryQuery, DraftSummaryQueryVariables>) {
  return Apollo.useLazyQuery(DraftSummaryDocument, options);
}
export function useDraftsToIssueQuery(options?: Apollo.useQuery.Options<DraftsToIssueQuery, DraftsToIssueQueryVariables>) {
  return Apollo.useQuery(DraftsToIssueDocument, options);
}
export function useDraftsToIssueLazyQuery(options?: Apollo.useLazyQuery.Options<DraftsToIssueQuery, DraftsToIssueQueryVariables>) {
  return Apollo.useLazyQuery(DraftsToIssueDocument, options);
}
export function useInvoicesDraftMutation(options?: Apollo.useMutation.Options<InvoicesDraftMutation, InvoicesDraftMutationVariables>) {
  return Apollo.useMutation(InvoicesDraftDocument, options);
}
export function useInvoicesIssueMutation(options?: Apollo.useMutation.Options<InvoicesIssueMutation, InvoicesIssueMutationVariables>) {
  return Apollo.useMutation(InvoicesIssueDocument, options);
}
export function usePayRunPreviewQuery(options: Apollo.useQuery.Options<PayRunPreviewQuery, PayRunPreviewQueryVariables>) {
  return Apollo.useQuery(PayRunPreviewDocument, options);
}
export function usePayRunPreviewLazyQuery(options?: Apollo.useLazyQuery.Options<PayRunPreviewQuery, PayRunPreviewQueryVariables>) {
  return Apollo.useLazyQuery(PayRunPreviewDocument, options);
}
export function usePayRunCloseMutation(options?: Apollo.useMutation.Options<PayRunCloseMutation, PayRunCloseMutationVariables>) {
  return Apollo.useMutation(PayRunCloseDocument, options);
}