// Written by `npm run generate`. Do not edit.
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type BackupSectionQueryVariables = Exact<{ [key: string]: never; }>;


export type BackupSectionQuery = { backupStatus: { __typename: 'BackupStatus', encrypted: boolean, schedule: { __typename: 'BackupSchedule', hour: number, keep: number, folder: string } | null, lastGood: { __typename: 'MadeBackup', madeAt: string, fileName: string, bytes: number } | null, failure: { __typename: 'BackupFailure', at: string, reason: string } | null, lowDisk: { __typename: 'LowDisk', folder: string, freeBytes: number } | null } };


export const BackupSectionDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"BackupSection"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"backupStatus"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encrypted"}},{"kind":"Field","name":{"kind":"Name","value":"schedule"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hour"}},{"kind":"Field","name":{"kind":"Name","value":"keep"}},{"kind":"Field","name":{"kind":"Name","value":"folder"}}]}},{"kind":"Field","name":{"kind":"Name","value":"lastGood"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"madeAt"}},{"kind":"Field","name":{"kind":"Name","value":"fileName"}},{"kind":"Field","name":{"kind":"Name","value":"bytes"}}]}},{"kind":"Field","name":{"kind":"Name","value":"failure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}},{"kind":"Field","name":{"kind":"Name","value":"lowDisk"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"folder"}},{"kind":"Field","name":{"kind":"Name","value":"freeBytes"}}]}}]}}]}}]} as unknown as DocumentNode<BackupSectionQuery, BackupSectionQueryVariables>;
export function useBackupSectionQuery(options?: Apollo.useQuery.Options<BackupSectionQuery, BackupSectionQueryVariables>) {
  return Apollo.useQuery(BackupSectionDocument, options);
}
export function useBackupSectionLazyQuery(options?: Apollo.useLazyQuery.Options<BackupSectionQuery, BackupSectionQueryVariables>) {
  return Apollo.useLazyQuery(BackupSectionDocument, options);
}