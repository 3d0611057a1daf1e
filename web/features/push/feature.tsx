import type { Feature } from '../../feature';

export const push: Feature = {
  background: {
    access: 'everyone',
    load: () => import('./push-background').then((module) => module.PushBackground),
  },
  // There is one, with no id, which the mutations update.
  typePolicies: { PushState: { keyFields: [] } },
};
