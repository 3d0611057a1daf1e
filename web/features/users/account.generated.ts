// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../apollo/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type AccountFragment = { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean };

export type AssignableRolesQueryVariables = Exact<{ [key: string]: never; }>;


export type AssignableRolesQuery = { assignableRoles: Array<Types.Role> };

export type ContactsNamedQueryVariables = Exact<{
  name: string;
}>;


export type ContactsNamedQuery = { contacts: { __typename: 'PersonConnection', nodes: Array<{ __typename: 'Person', id: string }> } };

export type MailServerQueryVariables = Exact<{ [key: string]: never; }>;


export type MailServerQuery = { outbox: { __typename: 'Outbox', smtpConfigured: boolean } };

export type CountriesQueryVariables = Exact<{ [key: string]: never; }>;


export type CountriesQuery = { lookup: Array<{ __typename: 'LookupItem', text: string, value: string }> };

export type UserCreateMutationVariables = Exact<{
  input: Types.UserCreateInput;
}>;


export type UserCreateMutation = { userCreate: { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean } };

export type UserUpdateMutationVariables = Exact<{
  id: string;
  input: Types.UserUpdateInput;
}>;


export type UserUpdateMutation = { userUpdate: { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean } };

export type UserAdmitMutationVariables = Exact<{
  id: string;
  roles: Array<Types.Role> | Types.Role;
  invite: boolean;
}>;


export type UserAdmitMutation = { userAdmit: { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean } };

export type UserInviteMutationVariables = Exact<{
  id: string;
}>;


export type UserInviteMutation = { userInvite: { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean } };

export type UserInvitationLinkCreateMutationVariables = Exact<{
  id: string;
}>;


export type UserInvitationLinkCreateMutation = { userInvitationLinkCreate: string };

export type UserPasswordResetSendMutationVariables = Exact<{
  id: string;
}>;


export type UserPasswordResetSendMutation = { userPasswordResetSend: { __typename: 'User', id: string } };

export type UserDeactivateMutationVariables = Exact<{
  id: string;
  lastDay?: string | null | undefined;
}>;


export type UserDeactivateMutation = { userDeactivate: { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean } };

export type UserReactivateMutationVariables = Exact<{
  id: string;
}>;


export type UserReactivateMutation = { userReactivate: { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean } };

export type UserDeleteMutationVariables = Exact<{
  id: string;
}>;


export type UserDeleteMutation = { userDelete: { __typename: 'Deletion', deleted: boolean, message: string } };

export type UserAnonymiseMutationVariables = Exact<{
  id: string;
}>;


export type UserAnonymiseMutation = { userAnonymise: { __typename: 'User', id: string, name: string, avatar: string | null, email: string | null, roles: Array<Types.Role>, active: boolean, timeZone: string, country: string | null, phone: string | null, externalId: string | null, studentStatus: Types.StudentStatus | null, guardianName: string | null, guardianEmail: string | null, emailProven: boolean, selfRegistered: boolean, formerGuardian: boolean, hasPassword: boolean, firstSignInAt: string | null, lastActivity: string | null, anonymisedAt: string | null, createdAt: string, manageable: boolean } };

export type UserAvatarRemoveMutationVariables = Exact<{
  id: string;
}>;


export type UserAvatarRemoveMutation = { userAvatarRemove: { __typename: 'User', id: string, avatar: string | null } };

export const AccountFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<AccountFragment, unknown>;
export const AssignableRolesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AssignableRoles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"assignableRoles"}}]}}]} as unknown as DocumentNode<AssignableRolesQuery, AssignableRolesQueryVariables>;
export const ContactsNamedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ContactsNamed"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"contacts"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<ContactsNamedQuery, ContactsNamedQueryVariables>;
export const MailServerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MailServer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"outbox"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"smtpConfigured"}}]}}]}}]} as unknown as DocumentNode<MailServerQuery, MailServerQueryVariables>;
export const CountriesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Countries"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"lookup"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"EnumValue","value":"COUNTRIES"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]} as unknown as DocumentNode<CountriesQuery, CountriesQueryVariables>;
export const UserCreateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserCreate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UserCreateInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<UserCreateMutation, UserCreateMutationVariables>;
export const UserUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UserUpdateInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<UserUpdateMutation, UserUpdateMutationVariables>;
export const UserAdmitDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserAdmit"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"roles"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Role"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"invite"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userAdmit"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"roles"},"value":{"kind":"Variable","name":{"kind":"Name","value":"roles"}}},{"kind":"Argument","name":{"kind":"Name","value":"invite"},"value":{"kind":"Variable","name":{"kind":"Name","value":"invite"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<UserAdmitMutation, UserAdmitMutationVariables>;
export const UserInviteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserInvite"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userInvite"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<UserInviteMutation, UserInviteMutationVariables>;
export const UserInvitationLinkCreateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserInvitationLinkCreate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userInvitationLinkCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}]}]}}]} as unknown as DocumentNode<UserInvitationLinkCreateMutation, UserInvitationLinkCreateMutationVariables>;
export const UserPasswordResetSendDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserPasswordResetSend"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userPasswordResetSend"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<UserPasswordResetSendMutation, UserPasswordResetSendMutationVariables>;
export const UserDeactivateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserDeactivate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"lastDay"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Date"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userDeactivate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"lastDay"},"value":{"kind":"Variable","name":{"kind":"Name","value":"lastDay"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<UserDeactivateMutation, UserDeactivateMutationVariables>;
export const UserReactivateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserReactivate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userReactivate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<UserReactivateMutation, UserReactivateMutationVariables>;
export const UserDeleteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserDelete"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userDelete"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"deleted"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<UserDeleteMutation, UserDeleteMutationVariables>;
export const UserAnonymiseDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserAnonymise"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userAnonymise"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"timeZone"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"phone"}},{"kind":"Field","name":{"kind":"Name","value":"externalId"}},{"kind":"Field","name":{"kind":"Name","value":"studentStatus"}},{"kind":"Field","name":{"kind":"Name","value":"guardianName"}},{"kind":"Field","name":{"kind":"Name","value":"guardianEmail"}},{"kind":"Field","name":{"kind":"Name","value":"emailProven"}},{"kind":"Field","name":{"kind":"Name","value":"selfRegistered"}},{"kind":"Field","name":{"kind":"Name","value":"formerGuardian"}},{"kind":"Field","name":{"kind":"Name","value":"hasPassword"}},{"kind":"Field","name":{"kind":"Name","value":"firstSignInAt"}},{"kind":"Field","name":{"kind":"Name","value":"lastActivity"}},{"kind":"Field","name":{"kind":"Name","value":"anonymisedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"manageable"}}]}}]} as unknown as DocumentNode<UserAnonymiseMutation, UserAnonymiseMutationVariables>;
export const UserAvatarRemoveDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UserAvatarRemove"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userAvatarRemove"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"avatar"}}]}}]}}]} as unknown as DocumentNode<UserAvatarRemoveMutation, UserAvatarRemoveMutationVariables>;
export function useAssignableRolesQuery(options?: Apollo.useQuery.Options<AssignableRolesQuery, AssignableRolesQueryVariables>) {
  return Apollo.useQuery(AssignableRolesDocument, options);
}
export function useAssignableRolesLazyQuery(options?: Apollo.useLazyQuery.Options<AssignableRolesQuery, AssignableRolesQueryVariables>) {
  return Apollo.useLazyQuery(AssignableRolesDocument, options);
}
export function useContactsNamedQuery(options: Apollo.useQuery.Options<ContactsNamedQuery, ContactsNamedQueryVariables>) {
  return Apollo.useQuery(ContactsNamedDocument, options);
}
export function useContactsNamedLazyQuery(options?: Apollo.useLazyQuery.Options<ContactsNamedQuery, ContactsNamedQueryVariables>) {
  return Apollo.useLazyQuery(ContactsNamedDocument, options);
}
export function useMailServerQuery(options?: Apollo.useQuery.Options<MailServerQuery, MailServerQueryVariables>) {
  return Apollo.useQuery(MailServerDocument, options);
}
export function useMailServerLazyQuery(options?: Apollo.useLazyQuery.Options<MailServerQuery, MailServerQueryVariables>) {
  return Apollo.useLazyQuery(MailServerDocument, options);
}
export function useCountriesQuery(options?: Apollo.useQuery.Options<CountriesQuery, CountriesQueryVariables>) {
  return Apollo.useQuery(CountriesDocument, options);
}
export function useCountriesLazyQuery(options?: Apollo.useLazyQuery.Options<CountriesQuery, CountriesQueryVariables>) {
  return Apollo.useLazyQuery(CountriesDocument, options);
}
export function useUserCreateMutation(options?: Apollo.useMutation.Options<UserCreateMutation, UserCreateMutationVariables>) {
  return Apollo.useMutation(UserCreateDocument, options);
}
export function useUserUpdateMutation(options?: Apollo.useMutation.Options<UserUpdateMutation, UserUpdateMutationVariables>) {
  return Apollo.useMutation(UserUpdateDocument, options);
}
export function useUserAdmitMutation(options?: Apollo.useMutation.Options<UserAdmitMutation, UserAdmitMutationVariables>) {
  return Apollo.useMutation(UserAdmitDocument, options);
}
export function useUserInviteMutation(options?: Apollo.useMutation.Options<UserInviteMutation, UserInviteMutationVariables>) {
  return Apollo.useMutation(UserInviteDocument, options);
}
export function useUserInvitationLinkCreateMutation(options?: Apollo.useMutation.Options<UserInvitationLinkCreateMutation, UserInvitationLinkCreateMutationVariables>) {
  return Apollo.useMutation(UserInvitationLinkCreateDocument, options);
}
export function useUserPasswordResetSendMutation(options?: Apollo.useMutation.Options<UserPasswordResetSendMutation, UserPasswordResetSendMutationVariables>) {
  return Apollo.useMutation(UserPasswordResetSendDocument, options);
}
export function useUserDeactivateMutation(options?: Apollo.useMutation.Options<UserDeactivateMutation, UserDeactivateMutationVariables>) {
  return Apollo.useMutation(UserDeactivateDocument, options);
}
export function useUserReactivateMutation(options?: Apollo.useMutation.Options<UserReactivateMutation, UserReactivateMutationVariables>) {
  return Apollo.useMutation(UserReactivateDocument, options);
}
export function useUserDeleteMutation(options?: Apollo.useMutation.Options<UserDeleteMutation, UserDeleteMutationVariables>) {
  return Apollo.useMutation(UserDeleteDocument, options);
}
export function useUserAnonymiseMutation(options?: Apollo.useMutation.Options<UserAnonymiseMutation, UserAnonymiseMutationVariables>) {
  return Apollo.useMutation(UserAnonymiseDocument, options);
}
export function useUserAvatarRemoveMutation(options?: Apollo.useMutation.Options<UserAvatarRemoveMutation, UserAvatarRemoveMutationVariables>) {
  return Apollo.useMutation(UserAvatarRemoveDocument, options);
}