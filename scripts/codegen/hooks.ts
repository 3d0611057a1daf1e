import type { PluginFunction } from '@graphql-codegen/plugin-helpers';
import { convertFactory } from '@graphql-codegen/visitor-plugin-common';
import { Kind, OperationTypeNode, type OperationDefinitionNode } from 'graphql';

const toTypeName = convertFactory({});

/** Emits Apollo hooks for each operation. The stock plugin does not typecheck with Apollo Client 4. */
export const hooks: PluginFunction = (_schema, files) => {
  const operations = files
    .flatMap((file) => file.document?.definitions ?? [])
    .filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  return {
    prepend: operations.length > 0 ? [`import * as Apollo from '@apollo/client/react';`] : [],
    content: operations.flatMap(hooksOf).join('\n'),
  };
};

function hooksOf(operation: OperationDefinitionNode): string[] {
  const name = toTypeName(operation);
  switch (operation.operation) {
    case OperationTypeNode.QUERY:
      return [
        hook(name, 'Query', 'Query', needsVariables(operation)),
        hook(name, 'Query', 'LazyQuery', false),
      ];
    case OperationTypeNode.MUTATION:
      return [hook(name, 'Mutation', 'Mutation', false)];
    case OperationTypeNode.SUBSCRIPTION:
      return [hook(name, 'Subscription', 'Subscription', needsVariables(operation))];
  }
}

function hook(name: string, kind: string, apolloHook: string, optionsRequired: boolean): string {
  const types = `${name}${kind}, ${name}${kind}Variables`;
  const options = `options${optionsRequired ? '' : '?'}: Apollo.use${apolloHook}.Options<${types}>`;
  return [
    `export function use${name}${apolloHook}(${options}) {`,
    `  return Apollo.use${apolloHook}(${name}Document, options);`,
    `}`,
  ].join('\n');
}

function needsVariables({ variableDefinitions = [] }: OperationDefinitionNode): boolean {
  return variableDefinitions.some(
    ({ type, defaultValue }) => type.kind === Kind.NON_NULL_TYPE && !defaultValue,
  );
}
