import type { Feature } from '../../feature';
import { bundled } from '../../ui/lazy-component';
import { PushBackground } from './push-background';

export const push: Feature = {
  background: {
    access: 'everyone',
    load: bundled(PushBackground),
  },
  // There is one, with no id, which the mutations update.
  typePolicies: { PushState: { keyFields: [] } },
};
