import {
  Kind,
  type DocumentNode,
  type FragmentDefinitionNode,
  type GraphQLError,
  type SelectionSetNode,
} from 'graphql';
import { clientError } from '../errors';
import { LIMITS } from '../limits';

interface Scope {
  /** The response keys that lead here. */
  path: string;
  depth: number;
  nesting: number;
  /** The fragments being written out. Validation reports a cycle; this walk only has to survive one. */
  within: string[];
  /** The standard introspection query is deeper than the limit, and graphql-js has a rule of its own for it. */
  depthExempt: boolean;
}

interface Tally {
  aliases: number;
  repeats: Map<string, number>;
}

export function tooComplex(message: string): GraphQLError {
  return clientError('QUERY_TOO_COMPLEX', message);
}

export function fragmentsOf(document: DocumentNode): Map<string, FragmentDefinitionNode> {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((node) => [node.name.value, node]));
}

export function isIntrospectionField(name: string): boolean {
  return name === '__schema' || name === '__type';
}

/**
 * Refuses a document that is too deep or too wide, and otherwise counts its selections.
 * It runs before validation, whose time it bounds.
 */
export function assertShapeWithinLimits(document: DocumentNode): number {
  const fragments = fragmentsOf(document);
  let selections = 0;

  function walk(set: SelectionSetNode, scope: Scope, tally: Tally): void {
    const nesting = scope.nesting + 1;
    selections += set.selections.length;
    refuseOver(LIMITS.nesting, nesting, 'levels of fields and fragments');
    refuseOver(LIMITS.selections, selections, 'selections once its fragments are written out');

    for (const node of set.selections) {
      if (node.kind === Kind.INLINE_FRAGMENT) {
        walk(node.selectionSet, { ...scope, nesting }, tally);
      } else if (node.kind === Kind.FRAGMENT_SPREAD) {
        const name = node.name.value;
        const fragment = scope.within.includes(name) ? undefined : fragments.get(name);
        if (fragment) {
          walk(fragment.selectionSet, { ...scope, nesting, within: [...scope.within, name] }, tally);
        }
      } else {
        const path = `${scope.path}.${(node.alias ?? node.name).value}`;
        const depthExempt = scope.depthExempt || isIntrospectionField(node.name.value);
        const depth = scope.depth + (depthExempt ? 0 : 1);
        const repeats = (tally.repeats.get(path) ?? 0) + 1;
        tally.repeats.set(path, repeats);
        if (node.alias) tally.aliases += 1;
        refuseOver(LIMITS.depth, depth, 'levels of depth');
        refuseOver(LIMITS.aliases, tally.aliases, 'aliases');
        refuseOver(LIMITS.aliasLength, node.alias?.value.length ?? 0, 'characters in an alias');
        refuseOver(LIMITS.repeatsOfField, repeats, 'repeats of one field');
        if (node.selectionSet) {
          walk(node.selectionSet, { ...scope, path, depth, nesting, depthExempt }, tally);
        }
      }
    }
  }

  for (const node of document.definitions) {
    if (!('selectionSet' in node)) continue;
    // A fragment's depth counts where it is spread. It is walked alone too, since it is validated even if unused.
    const depthExempt = node.kind === Kind.FRAGMENT_DEFINITION;
    const top = { path: '', depth: 0, nesting: 0, within: [], depthExempt };
    walk(node.selectionSet, top, { aliases: 0, repeats: new Map() });
  }
  return selections;
}

export function refuseOver(limit: number, count: number, what: string): void {
  if (count > limit) throw tooComplex(`A query may have at most ${limit.toLocaleString('en')} ${what}.`);
}
