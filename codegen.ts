import type { CodegenConfig } from '@graphql-codegen/cli';
import { buildOpenApiDocument } from './api/app/openapi';
import { besideDocuments } from './scripts/codegen/beside-documents';
import { loadPlugin } from './scripts/codegen/plugins';
import { restMappers } from './scripts/codegen/rest-mappers';

const WEB_SCHEMA_TYPES = 'web/apollo/schema.generated.ts';

const config: CodegenConfig = {
  schema: 'schema/*.graphql',
  ignoreNoDocuments: true,
  pluginLoader: loadPlugin,
  config: {
    useTypeImports: true,
    enumsAsTypes: true,
    strictScalars: true,
    scalars: {
      ID: 'string',
      DateTime: 'string',
      Date: 'string',
      LocalTime: 'string',
      Cursor: 'string',
      Decimal: 'string',
    },
  },
  generates: {
    'gateway/type-defs.generated.ts': { plugins: ['type-defs'] },
    'gateway/schema.generated.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        contextType: './context#Context',
        mappers: {
          ...restMappers(buildOpenApiDocument().components?.schemas ?? {}, './rest/api.generated'),
          Viewer: './rest/api.generated#SchemaCurrentUser',
        },
        disableDescriptions: true,
      },
    },
    [WEB_SCHEMA_TYPES]: { plugins: ['typescript'], config: { onlyOperationTypes: true } },
    'web/apollo/possible-types.generated.ts': { plugins: ['possible-types'] },
    'web/': {
      documents: 'web/**/*.graphql',
      preset: besideDocuments,
      plugins: ['typescript-operations', 'typed-document-node', 'hooks'],
      config: {
        importSchemaTypesFrom: WEB_SCHEMA_TYPES,
        namespacedImportName: 'Types',
        nonOptionalTypename: true,
        skipTypeNameForRoot: true,
        documentMode: 'documentNode',
      },
    },
  },
};

export default config;
