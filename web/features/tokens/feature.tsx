import { ConsoleIcon, KeyIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';

export const tokens: Feature = {
  routes: [
    {
      path: '/api-tokens',
      access: 'API_TOKENS',
      load: () => import('./tokens-page').then((m) => m.TokensPage),
    },
  ],
  menu: [
    { label: 'apiTokens', path: '/api-tokens', icon: <KeyIcon />, access: 'API_TOKENS' },
    { label: 'apiExplorer', path: '/explorer', icon: <ConsoleIcon />, access: 'API_TOKENS', external: true },
  ],
};
