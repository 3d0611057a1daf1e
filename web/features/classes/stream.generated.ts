// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type CalendarEventsSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type CalendarEventsSubscription = { calendarEvents:
    | { __typename: 'MeetingsChanged', cursor: string, from: string, to: string, changedIds: Array<string>, removedIds: Array<string> }
    | { __typename: 'Reset', cursor: string }
    | { __typename: 'Synced', cursor: string }
   };

export type CoverCountQueryVariables = Exact<{ [key: string]: never; }>;


export type CoverCountQuery = { meetingsNeedingCover: { __typename: 'MeetingConnection', totalCount: number } };


export const CalendarEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"CalendarEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Cursor"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"calendarEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"LiveEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MeetingsChanged"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"to"}},{"kind":"Field","name":{"kind":"Name","value":"changedIds"}},{"kind":"Field","name":{"kind":"Name","value":"removedIds"}}]}}]}}]}}]} as unknown as DocumentNode<CalendarEventsSubscription, CalendarEventsSubscriptionVariables>;
export const CoverCountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CoverCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"meetingsNeedingCover"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}}]} as unknown as DocumentNode<CoverCountQuery, CoverCountQueryVariables>;
export function useCalendarEventsSubscription(options?: Apollo.useSubscription.Options<CalendarEventsSubscription, CalendarEventsSubscriptionVariables>) {
  return Apollo.useSubscription(CalendarEventsDocument, options);
}
export function useCoverCountQuery(options?: Apollo.useQuery.Options<CoverCountQuery, CoverCountQueryVariables>) {
  return Apollo.useQuery(CoverCountDocument, options);
}
export function useCoverCountLazyQuery(options?: Apollo.useLazyQuery.Options<CoverCountQuery, CoverCountQueryVariables>) {
  return Apollo.useLazyQuery(CoverCountDocument, options);
}