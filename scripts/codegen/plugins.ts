import type { CodegenPlugin, PluginFunction } from '@graphql-codegen/plugin-helpers';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescript from '@graphql-codegen/typescript';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import * as typescriptResolvers from '@graphql-codegen/typescript-resolvers';
import { isAbstractType, printSchema } from 'graphql';
import { hooks } from './hooks';

/** The schema as a module, so that a bundle of the gateway needs no file beside it. */
const typeDefs: PluginFunction = (schema) =>
  `export const typeDefs: string = \`\n${printSchema(schema).replace(/[\\`$]/g, '\\$&')}\n\`;\n`;

/** Lets Apollo's cache match fragments on unions and interfaces. */
const possibleTypes: PluginFunction = (schema) => {
  const members = Object.values(schema.getTypeMap())
    .filter(isAbstractType)
    .map((type) => [type.name, schema.getPossibleTypes(type).map(({ name }) => name)]);
  const json = JSON.stringify(Object.fromEntries(members), null, 2);
  return `export const possibleTypes: Record<string, string[]> = ${json};\n`;
};

const PLUGINS: Record<string, CodegenPlugin> = {
  typescript,
  'typescript-resolvers': typescriptResolvers,
  'typescript-operations': typescriptOperations,
  'typed-document-node': typedDocumentNode,
  'type-defs': { plugin: typeDefs },
  'possible-types': { plugin: possibleTypes },
  hooks: { plugin: hooks },
};

/** Codegen asks for a plugin by each package name that it might have, `@graphql-codegen/NAME` first. */
export function loadPlugin(packageName: string): CodegenPlugin {
  const plugin = PLUGINS[packageName.replace('@graphql-codegen/', '')];
  if (!plugin) throw new Error(`There is no codegen plugin named ${packageName}.`);
  return plugin;
}
