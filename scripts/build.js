// Builds dist/. With --if-changed, only the parts whose sources have changed.
import { build } from './lib/build.js';

await build({ force: !process.argv.includes('--if-changed') });
