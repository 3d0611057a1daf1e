import { relative } from 'node:path';
import type { Types } from '@graphql-codegen/plugin-helpers';
import {
  concatAST,
  Kind,
  NoUnusedFragmentsRule,
  specifiedRules,
  validate,
  visit,
  type ASTNode,
  type DocumentNode,
  type FragmentDefinitionNode,
  type GraphQLSchema,
} from 'graphql';

type Fragments = Map<string, FragmentDefinitionNode>;

/**
 * Writes NAME.generated.ts beside each NAME.graphql. Fragments from other files are copied into the
 * documents that spread them, so generated files never import each other.
 */
export const besideDocuments: Types.OutputPreset = {
  buildGeneratesSection: ({ documents: files, schemaAst, ...options }) => {
    const everything = concatAST(files.flatMap((file) => file.document ?? []));
    if (schemaAst) assertValid(schemaAst, everything);
    const fragments: Fragments = new Map(fragmentsIn(everything).map((node) => [node.name.value, node]));

    return files.flatMap((file) => {
      if (!file.document || !file.location) return [];
      return {
        ...options,
        schemaAst,
        filename: relative('.', file.location).replace(/\.graphql$/, '.generated.ts'),
        documents: [file],
        config: { ...options.config, externalFragments: borrowedBy(file.document, fragments) },
        skipDocumentsValidation: true,
      };
    });
  },
};

/** Validating all files as one document also keeps the names of operations and fragments unique. */
function assertValid(schema: GraphQLSchema, document: DocumentNode): void {
  const rules = specifiedRules.filter((rule) => rule !== NoUnusedFragmentsRule);
  const problems = validate(schema, document, rules).map(({ message, nodes = [] }) => {
    const places = nodes.flatMap((node) => (node.loc ? relative('.', node.loc.source.name) : []));
    return `${[...new Set(places)].join(', ')}: ${message}`;
  });
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

function borrowedBy(document: DocumentNode, fragments: Fragments): object[] {
  const own = new Set(fragmentsIn(document));
  return [...spreadFrom(document, fragments, new Set())]
    .filter((node) => !own.has(node))
    .map((node) => ({
      node,
      name: node.name.value,
      onType: node.typeCondition.name.value,
      isExternal: true,
    }));
}

function spreadFrom(
  node: ASTNode,
  fragments: Fragments,
  found: Set<FragmentDefinitionNode>,
): Set<FragmentDefinitionNode> {
  visit(node, {
    FragmentSpread({ name }) {
      const fragment = fragments.get(name.value);
      if (fragment && !found.has(fragment)) spreadFrom(fragment, fragments, found.add(fragment));
    },
  });
  return found;
}

function fragmentsIn(document: DocumentNode): FragmentDefinitionNode[] {
  return document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
}
