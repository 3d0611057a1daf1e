// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type ChatEventsSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ChatEventsSubscription = { chatEvents:
    | { __typename: 'MessageChanged', cursor: string, message: { __typename: 'Message', id: string, threadId: string, seq: number, version: number, removal: Types.MessageRemoval | null, text: string, sentAt: string, editedAt: string | null, sender: { __typename: 'Person', id: string, name: string, avatar: string | null }, replyTo: { __typename: 'MessageQuote', id: string, seq: number, version: number, removed: boolean, text: string, sender: { __typename: 'Person', id: string, name: string, avatar: string | null } } | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, size: number, isImage: boolean, url: string }> } }
    | { __typename: 'MessagePosted', cursor: string, message: { __typename: 'Message', id: string, threadId: string, seq: number, version: number, removal: Types.MessageRemoval | null, text: string, sentAt: string, editedAt: string | null, sender: { __typename: 'Person', id: string, name: string, avatar: string | null }, replyTo: { __typename: 'MessageQuote', id: string, seq: number, version: number, removed: boolean, text: string, sender: { __typename: 'Person', id: string, name: string, avatar: string | null } } | null, attachments: Array<{ __typename: 'Attachment', id: string, name: string, size: number, isImage: boolean, url: string }> } }
    | { __typename: 'Reset', cursor: string }
    | { __typename: 'ReviewChanged', cursor: string }
    | { __typename: 'Synced', cursor: string }
    | { __typename: 'ThreadChanged', cursor: string, threadId: string }
    | { __typename: 'ThreadSeen', cursor: string, threadId: string, seq: number }
   };

export type ChatSignalsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type ChatSignalsSubscription = { chatSignals:
    | { __typename: 'PersonActive', personId: string, lastActivity: string }
    | { __typename: 'ReadReceipt', threadId: string, seq: number }
    | { __typename: 'Typing', threadId: string, person: { __typename: 'Person', id: string, name: string } }
   };

export type PresenceSignalMutationVariables = Exact<{ [key: string]: never; }>;


export type PresenceSignalMutation = { presenceSignal: string };

export type ChatAlertSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type ChatAlertSettingsQuery = { notificationSettings: { __typename: 'NotificationSettings', quietHours: { __typename: 'QuietHours', from: string, until: string } | null, choices: Array<{ __typename: 'NotificationChoice', kind: string, push: boolean | null }> } };


export const ChatEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"ChatEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Cursor"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"chatEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"LiveEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MessagePosted"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ChatMessage"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MessageChanged"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ChatMessage"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ThreadChanged"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"threadId"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ThreadSeen"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"threadId"}},{"kind":"Field","name":{"kind":"Name","value":"seq"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ChatMessage"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Message"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"threadId"}},{"kind":"Field","name":{"kind":"Name","value":"seq"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"removal"}},{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"sentAt"}},{"kind":"Field","name":{"kind":"Name","value":"editedAt"}},{"kind":"Field","name":{"kind":"Name","value":"sender"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ChatPerson"}}]}},{"kind":"Field","name":{"kind":"Name","value":"replyTo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ChatQuote"}}]}},{"kind":"Field","name":{"kind":"Name","value":"attachments"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ChatAttachment"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ChatPerson"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Person"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ChatQuote"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MessageQuote"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"seq"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"removed"}},{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"sender"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ChatPerson"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ChatAttachment"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Attachment"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"size"}},{"kind":"Field","name":{"kind":"Name","value":"isImage"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}}]} as unknown as DocumentNode<ChatEventsSubscription, ChatEventsSubscriptionVariables>;
export const ChatSignalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"ChatSignals"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"chatSignals"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Typing"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"threadId"}},{"kind":"Field","name":{"kind":"Name","value":"person"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PersonActive"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"personId"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ReadReceipt"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"threadId"}},{"kind":"Field","name":{"kind":"Name","value":"seq"}}]}}]}}]}}]} as unknown as DocumentNode<ChatSignalsSubscription, ChatSignalsSubscriptionVariables>;
export const PresenceSignalDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PresenceSignal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"presenceSignal"}}]}}]} as unknown as DocumentNode<PresenceSignalMutation, PresenceSignalMutationVariables>;
export const ChatAlertSettingsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ChatAlertSettings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"notificationSettings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"quietHours"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"from"}},{"kind":"Field","name":{"kind":"Name","value":"until"}}]}},{"kind":"Field","name":{"kind":"Name","value":"choices"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"push"}}]}}]}}]}}]} as unknown as DocumentNode<ChatAlertSettingsQuery, ChatAlertSettingsQueryVariables>;
export function useChatEventsSubscription(options?: Apollo.useSubscription.Options<ChatEventsSubscription, ChatEventsSubscriptionVariables>) {
  return Apollo.useSubscription(ChatEventsDocument, options);
}
export function useChatSignalsSubscription(options?: Apollo.useSubscription.Options<ChatSignalsSubscription, ChatSignalsSubscriptionVariables>) {
  return Apollo.useSubscription(ChatSignalsDocument, options);
}
export function usePresenceSignalMutation(options?: Apollo.useMutation.Options<PresenceSignalMutation, PresenceSignalMutationVariables>) {
  return Apollo.useMutation(PresenceSignalDocument, options);
}
export function useChatAlertSettingsQuery(options?: Apollo.useQuery.Options<ChatAlertSettingsQuery, ChatAlertSettingsQueryVariables>) {
  return Apollo.useQuery(ChatAlertSettingsDocument, options);
}
export function useChatAlertSettingsLazyQuery(options?: Apollo.useLazyQuery.Options<ChatAlertSettingsQuery, ChatAlertSettingsQueryVariables>) {
  return Apollo.useLazyQuery(ChatAlertSettingsDocument, options);
}