import { useMemo } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { isGuardian } from '../../apollo/roles';
import { useViewer } from '../../apollo/viewer';
import { useWardsQuery } from './wards.generated';

export interface Ward {
  id: string;
  name: string;
  hue: number;
}

/** Blue and orange come first: most families have two children, and most colour-blind people can tell those apart. */
const HUES = [215, 28, 150, 295, 55, 345, 185, 95];

/** The colour of the child at this place in the list by name, the same on every screen. */
export function wardHue(index: number): number {
  return HUES[index % HUES.length] ?? 0;
}

/** The viewer's children, by name. */
export function useWards(): readonly Ward[] {
  const skip = !isGuardian(useViewer());
  const wards = useWardsQuery({ skip, context: BACKGROUND }).data?.viewer.user.wards;
  return useMemo(
    () => wards?.map(({ id, name }, index) => ({ id, name, hue: wardHue(index) })) ?? [],
    [wards],
  );
}
