import { createContext, useContext } from 'react';
import type { Permission } from './schema.generated';
import type { ViewerQuery } from './viewer.generated';

type Loaded = ViewerQuery['viewer'];

export interface Viewer extends Omit<Loaded['user'], '__typename'> {
  school: Loaded['school'];
  permissions: readonly Permission[];
  /** Whether the viewer has any one of these. It only decides what to offer: the api enforces the rules. */
  can: (...permissions: Permission[]) => boolean;
}

export function toViewer({
  user,
  school,
  permissions,
}: Pick<Loaded, 'user' | 'school' | 'permissions'>): Viewer {
  return {
    ...user,
    school,
    permissions,
    can: (...wanted) => wanted.some((one) => permissions.includes(one)),
  };
}

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = useContext(ViewerContext);
  if (!viewer) throw new Error('There is a viewer only behind the sign-in.');
  return viewer;
}
