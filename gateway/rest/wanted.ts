import {
  getNamedType,
  isObjectType,
  Kind,
  type FieldNode,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  type SelectionSetNode,
} from 'graphql';

/** The keys to keep of an object, or of each in a list. `true` keeps everything. */
export type Wanted = true | { [key: string]: Wanted };

type Fragments = GraphQLResolveInfo['fragments'];

/**
 * A fast path for long lists: the part of a REST answer that a field's selection will read, so that the api need
 * not send the rest. A field with no resolver reads the key of its own name. One with a resolver may read any.
 */
export function wantedBy({ returnType, fieldNodes, fragments }: GraphQLResolveInfo): Wanted {
  return wantedOf(returnType, fieldNodes, fragments);
}

function wantedOf(output: GraphQLOutputType, nodes: readonly FieldNode[], fragments: Fragments): Wanted {
  const type = getNamedType(output);
  if (!isObjectType(type)) return true;

  const selected = nodes.flatMap((node) => fieldsIn(node.selectionSet, fragments));
  const wanted: Wanted = {};
  for (const name of new Set(selected.map((node) => node.name.value))) {
    const field = type.getFields()[name];
    if (!field) continue;
    if (field.resolve) return true;
    const mentions = selected.filter((node) => node.name.value === name);
    wanted[name] = wantedOf(field.type, mentions, fragments);
  }
  return wanted;
}

/** Directives and type conditions are ignored, which can only ask for too much. */
function fieldsIn(set: SelectionSetNode | undefined, fragments: Fragments): FieldNode[] {
  return (set?.selections ?? []).flatMap((node) => {
    if (node.kind === Kind.FIELD) return node;
    const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
    return fieldsIn(fragment?.selectionSet, fragments);
  });
}
