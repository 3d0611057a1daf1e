// The command line, from a checkout: installs and builds first where needed.
import { pathToFileURL } from 'node:url';
import { build, bundle } from './lib/build.js';
import { installIfNeeded } from './lib/install.js';
import { stopWithNpm } from './lib/run.js';

const servesPages = ['serve', 'gateway'].includes(process.argv[2]);

stopWithNpm();
installIfNeeded({ tools: false });
await build(servesPages ? {} : { parts: ['server'] });
// In this process, so that signals and the exit code need no passing on.
await import(pathToFileURL(bundle).href);
