// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type MoneyFragment = { __typename: 'Money', amount: string, currency: string };

export type MoneyLineFragment = { __typename: 'MoneyLine', description: string, meetingId: string | null, summaryId: string | null, amount: { __typename: 'Money', amount: string, currency: string } };

export type MoneySettingsFragment = { __typename: 'MoneySettings', billFrom: string | null, chargeLateCancellations: boolean, payLateCancellations: boolean, paymentDays: number, taxPercent: string, address: string | null, taxNumber: string | null, howToPay: string | null, logoId: string | null };

export type MoneySettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type MoneySettingsQuery = { moneySettings: { __typename: 'MoneySettings', billFrom: string | null, chargeLateCancellations: boolean, payLateCancellations: boolean, paymentDays: number, taxPercent: string, address: string | null, taxNumber: string | null, howToPay: string | null, logoId: string | null } };

export type MoneySettingsUpdateMutationVariables = Exact<{
  input: Types.MoneySettingsInput;
}>;


export type MoneySettingsUpdateMutation = { moneySettingsUpdate: { __typename: 'MoneySettings', billFrom: string | null, chargeLateCancellations: boolean, payLateCancellations: boolean, paymentDays: number, taxPercent: string, address: string | null, taxNumber: string | null, howToPay: string | null, logoId: string | null } };

export type MoneyChoicesQueryVariables = Exact<{
  kind: Types.MoneyChoiceKind;
  search?: string | null | undefined;
  id?: string | null | undefined;
}>;


export type MoneyChoicesQuery = { moneyChoices: Array<{ __typename: 'MoneyChoice', id: string, name: string, paysFor: string | null }> };

export type LatestRateQueryVariables = Exact<{ [key: string]: never; }>;


export type LatestRateQuery = { rates: { __typename: 'RateConnection', nodes: Array<{ __typename: 'Rate', id: string, amount: { __typename: 'Money', amount: string, currency: string } }> } };

export const MoneyFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Money"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Money"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]} as unknown as DocumentNode<MoneyFragment, unknown>;
export const MoneyLineFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MoneyLine"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MoneyLine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"meetingId"}},{"kind":"Field","name":{"kind":"Name","value":"summaryId"}},{"kind":"Field","name":{"kind":"Name","value":"amount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Money"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Money"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Money"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]} as unknown as DocumentNode<MoneyLineFragment, unknown>;
export const MoneySettingsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MoneySettings"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MoneySettings"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"billFrom"}},{"kind":"Field","name":{"kind":"Name","value":"chargeLateCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"payLateCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"paymentDays"}},{"kind":"Field","name":{"kind":"Name","value":"taxPercent"}},{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"taxNumber"}},{"kind":"Field","name":{"kind":"Name","value":"howToPay"}},{"kind":"Field","name":{"kind":"Name","value":"logoId"}}]}}]} as unknown as DocumentNode<MoneySettingsFragment, unknown>;
export const MoneySettingsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MoneySettings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"moneySettings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MoneySettings"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MoneySettings"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MoneySettings"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"billFrom"}},{"kind":"Field","name":{"kind":"Name","value":"chargeLateCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"payLateCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"paymentDays"}},{"kind":"Field","name":{"kind":"Name","value":"taxPercent"}},{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"taxNumber"}},{"kind":"Field","name":{"kind":"Name","value":"howToPay"}},{"kind":"Field","name":{"kind":"Name","value":"logoId"}}]}}]} as unknown as DocumentNode<MoneySettingsQuery, MoneySettingsQueryVariables>;
export const MoneySettingsUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"MoneySettingsUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MoneySettingsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"moneySettingsUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MoneySettings"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MoneySettings"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MoneySettings"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"billFrom"}},{"kind":"Field","name":{"kind":"Name","value":"chargeLateCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"payLateCancellations"}},{"kind":"Field","name":{"kind":"Name","value":"paymentDays"}},{"kind":"Field","name":{"kind":"Name","value":"taxPercent"}},{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"taxNumber"}},{"kind":"Field","name":{"kind":"Name","value":"howToPay"}},{"kind":"Field","name":{"kind":"Name","value":"logoId"}}]}}]} as unknown as DocumentNode<MoneySettingsUpdateMutation, MoneySettingsUpdateMutationVariables>;
export const MoneyChoicesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MoneyChoices"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"kind"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MoneyChoiceKind"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"moneyChoices"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"kind"},"value":{"kind":"Variable","name":{"kind":"Name","value":"kind"}}},{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"paysFor"}}]}}]}}]} as unknown as DocumentNode<MoneyChoicesQuery, MoneyChoicesQueryVariables>;
export const LatestRateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LatestRate"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rates"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"amount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Money"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Money"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Money"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]} as unknown as DocumentNode<LatestRateQuery, LatestRateQueryVariables>;
export function useMoneySettingsQuery(options?: Apollo.useQuery.Options<MoneySettingsQuery, MoneySettingsQueryVariables>) {
  return Apollo.useQuery(MoneySettingsDocument, options);
}
export function useMoneySettingsLazyQuery(options?: Apollo.useLazyQuery.Options<MoneySettingsQuery, MoneySettingsQueryVariables>) {
  return Apollo.useLazyQuery(MoneySettingsDocument, options);
}
export function useMoneySettingsUpdateMutation(options?: Apollo.useMutation.Options<MoneySettingsUpdateMutation, MoneySettingsUpdateMutationVariables>) {
  return Apollo.useMutation(MoneySettingsUpdateDocument, options);
}
export function useMoneyChoicesQuery(options: Apollo.useQuery.Options<MoneyChoicesQuery, MoneyChoicesQueryVariables>) {
  return Apollo.useQuery(MoneyChoicesDocument, options);
}
export function useMoneyChoicesLazyQuery(options?: Apollo.useLazyQuery.Options<MoneyChoicesQuery, MoneyChoicesQueryVariables>) {
  return Apollo.useLazyQuery(MoneyChoicesDocument, options);
}
export function useLatestRateQuery(options?: Apollo.useQuery.Options<LatestRateQuery, LatestRateQueryVariables>) {
  return Apollo.useQuery(LatestRateDocument, options);
}
export function useLatestRateLazyQuery(options?: Apollo.useLazyQuery.Options<LatestRateQuery, LatestRateQueryVariables>) {
  return Apollo.useLazyQuery(LatestRateDocument, options);
}