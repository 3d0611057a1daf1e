import type { ObservableQuery, OperationVariables } from '@apollo/client';
import { getMainDefinition } from '@apollo/client/utilities';
import { Kind, visit, type DocumentNode, type NameNode, type OperationDefinitionNode } from 'graphql';

export interface QueryRequest {
  query: DocumentNode;
  variables: OperationVariables;
}

/** Gives its variables and root fields names that no other query has. Its fragments must take no variable. */
function withPrefix(query: DocumentNode, prefix: string): OperationDefinitionNode {
  const prefixed = ({ value }: NameNode): NameNode => ({ kind: Kind.NAME, value: prefix + value });
  const operation = getMainDefinition(query) as OperationDefinitionNode;
  return visit(operation, {
    Variable: { leave: (variable) => ({ ...variable, name: prefixed(variable.name) }) },
    Field: (field, _key, siblings) =>
      siblings === operation.selectionSet.selections
        ? { ...field, alias: prefixed(field.alias ?? field.name) }
        : undefined,
  });
}

/** One query that asks what all of these do. The cache ignores aliases, so its answer reaches each of them. */
export function mergeQueries(queries: readonly ObservableQuery[]): QueryRequest {
  const operations = queries.map(({ query }, index) => withPrefix(query, `q${index}_`));
  const fragments = queries
    .flatMap(({ query }) => query.definitions)
    .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const merged = operations.reduce((all, { variableDefinitions = [], selectionSet }) => ({
    ...all,
    variableDefinitions: variableDefinitions.concat(all.variableDefinitions ?? []),
    selectionSet: {
      ...selectionSet,
      selections: selectionSet.selections.concat(all.selectionSet.selections),
    },
  }));
  const distinctFragments = new Map(fragments.map((fragment) => [fragment.name.value, fragment])).values();
  const variables = queries.flatMap((query, index) =>
    Object.entries<unknown>(query.variables).map(([name, value]) => [`q${index}_${name}`, value] as const),
  );
  return {
    query: { kind: Kind.DOCUMENT, definitions: [merged, ...distinctFragments] },
    variables: Object.fromEntries(variables),
  };
}
