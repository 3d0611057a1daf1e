import { readdirSync, readFileSync } from 'node:fs';
import { Kind, parse } from 'graphql';

/** Makes each OpenAPI component the parent of the GraphQL object type that has its name. */
export function restMappers(components: object, restTypesModule: string): Record<string, string> {
  const shared = objectTypeNames().filter((name) => name in components);
  return Object.fromEntries(shared.map((name) => [name, `${restTypesModule}#Schema${name}`]));
}

function objectTypeNames(): string[] {
  return readdirSync('schema')
    .filter((file) => file.endsWith('.graphql'))
    .flatMap((file) => parse(readFileSync(`schema/${file}`, 'utf8')).definitions)
    .flatMap((node) => (node.kind === Kind.OBJECT_TYPE_DEFINITION ? [node.name.value] : []))
    .sort();
}
