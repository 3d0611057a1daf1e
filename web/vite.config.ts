import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { logicalBlueprint, namedBreakpoints } from './build/css-plugins.ts';
import { precompress } from './build/precompress.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), precompress()],
  css: { postcss: { plugins: [namedBreakpoints, logicalBlueprint] } },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows neither inline scripts nor fonts as data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
