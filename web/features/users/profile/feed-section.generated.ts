// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type CalendarFeedQueryVariables = Exact<{ [key: string]: never; }>;


export type CalendarFeedQuery = { calendarFeedCreatedAt: string | null };

export type CalendarFeedCreateMutationVariables = Exact<{ [key: string]: never; }>;


export type CalendarFeedCreateMutation = { calendarFeedCreate: string };

export type CalendarFeedRevokeMutationVariables = Exact<{ [key: string]: never; }>;


export type CalendarFeedRevokeMutation = { calendarFeedRevoke: boolean };


export const CalendarFeedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CalendarFeed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"calendarFeedCreatedAt"}}]}}]} as unknown as DocumentNode<CalendarFeedQuery, CalendarFeedQueryVariables>;
export const CalendarFeedCreateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CalendarFeedCreate"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"calendarFeedCreate"}}]}}]} as unknown as DocumentNode<CalendarFeedCreateMutation, CalendarFeedCreateMutationVariables>;
export const CalendarFeedRevokeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CalendarFeedRevoke"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"calendarFeedRevoke"}}]}}]} as unknown as DocumentNode<CalendarFeedRevokeMutation, CalendarFeedRevokeMutationVariables>;
export function useCalendarFeedQuery(options?: Apollo.useQuery.Options<CalendarFeedQuery, CalendarFeedQueryVariables>) {
  return Apollo.useQuery(CalendarFeedDocument, options);
}
export function useCalendarFeedLazyQuery(options?: Apollo.useLazyQuery.Options<CalendarFeedQuery, CalendarFeedQueryVariables>) {
  return Apollo.useLazyQuery(CalendarFeedDocument, options);
}
export function useCalendarFeedCreateMutation(options?: Apollo.useMutation.Options<CalendarFeedCreateMutation, CalendarFeedCreateMutationVariables>) {
  return Apollo.useMutation(CalendarFeedCreateDocument, options);
}
export function useCalendarFeedRevokeMutation(options?: Apollo.useMutation.Options<CalendarFeedRevokeMutation, CalendarFeedRevokeMutationVariables>) {
  return Apollo.useMutation(CalendarFeedRevokeDocument, options);
}