import { loadCatalog } from '../language/t';

// Modules translate as they load, so the catalog comes first. A top-level await in `t` would do the same, but it
// stops the bundler from merging chunks.
void loadCatalog().then(() => import('./start'));
