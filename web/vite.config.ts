import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { browserCheck, OLDEST_BROWSERS } from './build/browsers.ts';
import { catalogs } from './build/catalogs.ts';
import { logicalBlueprint, namedBreakpoints } from './build/css-plugins.ts';
import { firstChunks } from './build/first-chunks.ts';
import { withoutIconNames } from './build/icon-names.ts';
import { installable } from './build/installable.ts';
import { precompress } from './build/precompress.ts';
import { translatedChunks } from './build/translated-chunks.ts';
import { withoutUnusedBlueprint } from './build/unused-blueprint.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [
    react(),
    catalogs(),
    translatedChunks(),
    firstChunks(),
    withoutIconNames(),
    withoutUnusedBlueprint(),
    browserCheck(),
    installable(),
    precompress(),
  ],
  css: { postcss: { plugins: [namedBreakpoints, logicalBlueprint] } },
  build: {
    outDir: '../dist/web',
    target: OLDEST_BROWSERS,
    emptyOutDir: true,
    // The content security policy allows neither inline scripts nor fonts as data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
