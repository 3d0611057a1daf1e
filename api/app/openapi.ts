import { OpenAPIRegistry, OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import { catchUpShape, tailLineShape } from '../platform/events/protocol';
import { bundledAnswerShape } from '../platform/http/bundles';
import type { Route } from '../platform/http/route';
import { STATUS_BY_CODE } from '../platform/refusals';
import { routes } from './routes';

const errorShape = z
  .object({
    message: z.string(),
    code: z.enum(Object.keys(STATUS_BY_CODE)),
    fields: z.record(z.string(), z.string()).optional(),
  })
  .meta({ id: 'RestError' });

const BYTES = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } as const;

const json = (schema: z.ZodType): Record<string, { schema: z.ZodType }> => ({
  'application/json': { schema },
});

type OpenApiDocument = ReturnType<OpenApiGeneratorV31['generateDocument']>;

export function buildOpenApiDocument(): OpenApiDocument {
  const registry = new OpenAPIRegistry();
  registry.registerComponent('securitySchemes', 'login', {
    type: 'apiKey',
    in: 'cookie',
    name: 'classwire_access',
  });
  registry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  for (const route of routes) registry.registerPath(describeRoute(route));

  // The gateway takes the types of its internal calls from this document too.
  const internalShapes = [bundledAnswerShape, catchUpShape, tailLineShape];
  // The generator defines a named shape by its first use, which may be a nullable one. So each comes first by itself.
  const namedShapes = [...z.globalRegistry._idmap.values()] as z.ZodType[];
  const shapes = [...namedShapes, ...internalShapes].map((schema) => ({ type: 'schema' as const, schema }));
  const generator = new OpenApiGeneratorV31([...shapes, ...registry.definitions]);
  const document = generator.generateDocument({
    openapi: '3.1.0',
    info: { title: 'Classwire REST API', version: '1', license: { name: 'MIT', identifier: 'MIT' } },
  });
  return JSON.parse(JSON.stringify(document), mendNullableReference) as OpenApiDocument;
}

/** The generator writes a named shape that may be null as `allOf` it and a nullable type, which null does not pass. */
function mendNullableReference(
  _key: string,
  value: { allOf?: [object, { type?: unknown }?] } | null,
): unknown {
  const [reference, { type, ...annotations } = {}] = value?.allOf ?? [];
  if (!Array.isArray(type) || !type.includes('null')) return value;
  return { ...annotations, enum: undefined, anyOf: [reference, { type: 'null' }] };
}

function describeRoute(route: Route): RouteConfig {
  const content = route.upload ? BYTES : route.body && json(route.body);
  return {
    method: route.method,
    path: route.path,
    summary: route.summary,
    description: `Permission: ${[route.permission].flat().join(' or ')}.`,
    security: securityOf(route),
    request: { params: route.params, query: route.query, body: content && { required: true, content } },
    responses: {
      200: { description: 'Done.', content: route.output === 'file' ? BYTES : json(route.output) },
      default: { description: 'Refused or failed.', content: json(errorShape) },
    },
  };
}

function securityOf(route: Route): RouteConfig['security'] {
  if (route.permission === 'public') return [];
  return route.loginOnly ? [{ login: [] }] : [{ login: [] }, { token: [] }];
}
