// In each list, a folder imports only those before it. A folder that is not listed may import none.
const PLATFORM = [
  'db',
  'access',
  'events',
  'actions',
  'jobs',
  'retries',
  'http',
  'delivery',
  'outbound',
  'mail',
  'files',
  'sheets',
  'pdf',
];
const FEATURES = [
  'school',
  'brand',
  'academics',
  'lookups',
  'accounts',
  'auth',
  'users',
  'families',
  'batches',
  'availability',
  'classes',
  'absences',
  'summaries',
  'homework',
  'chat',
  'free-time',
  'reports',
  'attention',
  'money',
  'overviews',
  'feeds',
  'push',
  'webhooks',
  'roster',
  'timetable-import',
  'live-records',
  'notifications',
  'tokens',
  'audit',
  'backup',
];

function inOrder(parent, folders) {
  const anyOf = (names) => `^${parent}/(${names.join('|')})/`;
  const listed = folders.map((folder, index) => ({
    name: `${folder}-imports-only-earlier-folders`,
    severity: 'error',
    from: { path: anyOf([folder]) },
    to: { path: anyOf(['[^/]+']), pathNot: anyOf(folders.slice(0, index + 1)) },
  }));
  const unlisted = {
    name: `every-folder-of-${parent}-is-listed`,
    severity: 'error',
    from: { path: `^${parent}/`, pathNot: anyOf(folders) },
    to: { path: '^api/[^/]+/[^/]+/' },
  };
  return [...listed, unlisted];
}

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
      name: 'languages-knows-no-part',
      severity: 'error',
      from: { path: '^languages/' },
      to: { path: '^(api|gateway|web|cli|scripts|tests)/' },
    },
    ...inOrder('api/platform', PLATFORM),
    ...inOrder('api/features', FEATURES),
    {
      name: 'platform-knows-no-feature',
      severity: 'error',
      from: { path: '^api/platform/' },
      to: { path: '^api/', pathNot: '^api/platform/' },
    },
    {
      name: 'nothing-imports-app',
      severity: 'error',
      from: { path: '^api/', pathNot: '^api/app/' },
      to: { path: '^api/app/' },
    },
    {
      name: 'migrations-know-no-feature',
      severity: 'error',
      from: { path: '^api/migrations/' },
      to: { path: '^api/features/' },
    },
    {
      name: 'one-way-into-a-feature',
      comment: "Others use what a feature's index.ts offers.",
      severity: 'error',
      from: { path: '^(api/features/[^/]+|api/app|cli)/' },
      to: { path: '^api/features/', pathNot: ['^$1/', '^api/features/[^/]+/index\\.ts$'] },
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
      from: { path: '^web/(ui|apollo|live|language)/' },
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
