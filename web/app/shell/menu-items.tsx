import { HomeIcon } from '@blueprintjs/icons';
import type { Viewer } from '../../apollo/viewer';
import { hasAccess, type MenuItem } from '../../feature';
import { MENU_LABELS } from '../../ui/settings/navigation-labels';
import { features } from '../features';

const TODAY: MenuItem = { label: 'today', path: '/', icon: <HomeIcon />, access: 'everyone' };
const ORDER = Object.keys(MENU_LABELS);

export function menuFor(viewer: Viewer): MenuItem[] {
  return [TODAY, ...features.flatMap((feature) => feature.menu ?? [])]
    .filter((item) => hasAccess(viewer, item.access))
    .sort((first, second) => ORDER.indexOf(first.label) - ORDER.indexOf(second.label));
}

/** The item with the longest path that the address lies under: /people/import is Import, not People. */
export function currentItem(items: readonly MenuItem[], pathname: string): MenuItem | undefined {
  return items
    .flatMap((item) => [item.path, ...(item.also ?? [])].map((path) => ({ item, path })))
    .filter(({ path }) => pathname === path || pathname.startsWith(`${path}/`))
    .sort((first, second) => second.path.length - first.path.length)[0]?.item;
}
