import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Builds the service worker. */
export function installable(): PluginOption {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'features/push',
    filename: 'service-worker.ts',
    injectManifest: {
      // The worker gets no list of files, so nothing is downloaded in advance.
      injectionPoint: undefined,
      // Firefox 121 takes no module as a worker.
      rollupFormat: 'iife',
      // The worker's own build would otherwise print its progress at a school's first start.
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
    // The app registers it after the sign-in.
    injectRegister: false,
    // The api writes it for each school.
    manifest: false,
  });
}
