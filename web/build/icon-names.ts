import type { Plugin } from 'vite';

/** Blueprint ships the name of every icon, 5 kB of gzip, only to check names that the types have checked already. */
export function withoutIconNames(): Plugin {
  return {
    name: 'without-icon-names',
    apply: 'build',
    load: {
      filter: { id: /@blueprintjs\/icons\/lib\/esm\/iconNames\.js$/ },
      handler: () => 'export const IconNames = {}; export const IconNamesSet = { has: () => true };',
    },
  };
}
