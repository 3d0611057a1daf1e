import { readFileSync } from 'node:fs';
import { ok } from '../../../support/client';
import { ADMINS, EVERYONE, permissionCase } from '../case';

const LOGO = readFileSync('tests/fixtures/pictures/bare.png');

export const cases = [
  permissionCase({
    route: 'GET /api/brand',
    field: 'Query.brand',
    all: EVERYONE,
    graphql: () => ['{ brand { accent } }'],
  }),
  permissionCase({
    route: 'PUT /api/brand',
    field: 'Mutation.brandUpdate',
    all: ADMINS,
    rest: () => ({ body: { accent: '#0f766e' } }),
    graphql: () => ['mutation { brandUpdate(accent: "#0f766e") { accent } }'],
  }),
  permissionCase({ route: 'PUT /api/brand/logo', all: ADMINS, rest: () => ({ body: LOGO }) }),
  permissionCase({ route: 'DELETE /api/brand/logo', all: ADMINS }),
  permissionCase({
    route: 'GET /api/brand/pictures/{name}',
    public: true,
    prepare: ({ school }) => ok(school.root.put('/api/brand/logo', LOGO)),
    rest: () => ({ path: '/api/brand/pictures/logo.png' }),
  }),
  permissionCase({ route: 'GET /api/brand/theme.css', public: true }),
  permissionCase({ route: 'GET /api/brand/manifest.webmanifest', public: true }),
];
