/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'parts-stay-apart',
      comment: 'api, gateway and web meet only over the network. The cli alone may know two of them.',
      severity: 'error',
      from: { path: '^(api|gateway|web)/' },
      to: { path: '^(api|gateway|web|cli|scripts|tests)/', pathNot: '^$1/' },
    },
    {
      name: 'gateway-has-no-database',
      severity: 'error',
      from: { path: '^gateway/' },
      to: { path: 'node_modules/(kysely|pg|@electric-sql)/' },
    },
    {
      name: 'web-features-stay-apart',
      comment: 'What two features need moves down to web/ui, or is composed in web/app.',
      severity: 'error',
      from: { path: '^web/features/([^/]+)/' },
      to: { path: '^web/features/', pathNot: '^web/features/$1/' },
    },
    {
      name: 'web-imports-flow-one-way',
      severity: 'error',
      from: { path: '^web/(ui|apollo|live)/' },
      to: { path: '^web/(features|app)/' },
    },
    {
      name: 'server-needs-no-development-package',
      severity: 'error',
      from: { path: '^(api|gateway|cli)/' },
      to: { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
