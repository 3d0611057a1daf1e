import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Adds the manifest, and builds the service worker. */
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
    manifest: {
      id: '/',
      name: 'Classwire',
      short_name: 'Classwire',
      description: 'Your school’s timetable, class summaries, homework and chat.',
      display: 'standalone',
      theme_color: '#3b5bdb',
      background_color: '#ffffff',
      icons: [
        { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
