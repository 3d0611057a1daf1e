import { HomeIcon } from '@blueprintjs/icons';
import { isStaff } from '../../apollo/roles';
import type { Viewer } from '../../apollo/viewer';
import { hasAccess, type MenuItem } from '../../feature';
import { GROUP_LABELS, MENU_LABELS } from '../../ui/settings/navigation-labels';
import { features } from '../features';

const TODAY: MenuItem = { label: 'today', path: '/', icon: <HomeIcon />, access: 'everyone' };
const ORDER = Object.keys(MENU_LABELS);

export function menuFor(viewer: Viewer): MenuItem[] {
  return [TODAY, ...features.flatMap((feature) => feature.menu ?? [])]
    .filter((item) => hasAccess(viewer, item.access))
    .sort((first, second) => ORDER.indexOf(first.label) - ORDER.indexOf(second.label));
}

export interface MenuGroup {
  name: string;
  heading?: string;
  items: readonly MenuItem[];
  /** It is no part of the viewer's daily work, so it starts folded. */
  occasional: boolean;
}

/** Staff get their items by job. A family has so few that they need no headings. */
export function groupsOf(items: readonly MenuItem[], viewer: Viewer): MenuGroup[] {
  if (!isStaff(viewer)) return [{ name: 'daily', items, occasional: false }];
  const occasional = viewer.can('STAFF_LIST') ? ['setup', 'account'] : ['planning', 'setup', 'account'];
  return Object.entries(GROUP_LABELS)
    .map(([name, heading]) => ({
      name,
      heading,
      items: items.filter((item) => MENU_LABELS[item.label].group === name),
      occasional: occasional.includes(name),
    }))
    .filter((group) => group.items.length > 0);
}

/** The item with the longest path that the address lies under: /people/import is Import, not People. */
export function currentItem(items: readonly MenuItem[], pathname: string): MenuItem | undefined {
  return items
    .flatMap((item) => [item.path, ...(item.also ?? [])].map((path) => ({ item, path })))
    .filter(({ path }) => pathname === path || pathname.startsWith(`${path}/`))
    .sort((first, second) => second.path.length - first.path.length)[0]?.item;
}
