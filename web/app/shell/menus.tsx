import { ChevronDownIcon, LogOutIcon, MenuIcon, ShareIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { atomFamily, useRecoilState } from 'recoil';
import { useViewer } from '../../apollo/viewer';
import type { MenuItem } from '../../feature';
import { useSignOut } from '../../features/auth/auth-state';
import { MENU_LABELS, SHELL_LABELS, TAB_LABELS } from '../../ui/settings/navigation-labels';
import { currentItem, groupsOf, type MenuGroup } from './menu-items';
import './menus.css';

const TABS = 4;

/** By group, once the person has folded or unfolded it. */
const foldedState = atomFamily<boolean | undefined, string>({ key: 'menuGroupFolded', default: undefined });

function Badge({ useCount }: { useCount: () => number | undefined }): ReactElement | null {
  const count = useCount();
  return count ? <span className="count urgent">{count > 99 ? '99+' : count}</span> : null;
}

interface MenuLinkProps {
  item: MenuItem;
  current: boolean;
  label?: string;
}

function MenuLink({ item, current, label = MENU_LABELS[item.label].text }: MenuLinkProps): ReactElement {
  return (
    <Link
      className="menu-link"
      to={item.path}
      target={item.external ? '_blank' : undefined}
      aria-current={current ? 'page' : undefined}
    >
      {item.icon}
      <span className="menu-label">{label}</span>
      {item.useCount && <Badge useCount={item.useCount} />}
      {item.external && <ShareIcon size={12} />}
    </Link>
  );
}

function Group({ group, current }: { group: MenuGroup; current: MenuItem | undefined }): ReactElement {
  const [folded = group.occasional, setFolded] = useRecoilState(foldedState(group.name));
  return (
    <div className={folded ? 'menu-group folded' : 'menu-group'}>
      {group.heading && (
        <button
          type="button"
          className="menu-heading"
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        >
          {group.heading}
          <ChevronDownIcon size={12} />
        </button>
      )}
      {group.items.map((item) => (
        <MenuLink key={item.path} item={item} current={item === current} />
      ))}
    </div>
  );
}

interface MenuProps {
  items: readonly MenuItem[];
}

export function SideMenu({ items }: MenuProps): ReactElement {
  const current = currentItem(items, useLocation().pathname);
  const groups = groupsOf(items, useViewer());
  const signOut = useSignOut();

  return (
    <nav className="side-menu" aria-label={SHELL_LABELS.menu}>
      {groups.map((group) => (
        <Group key={group.name} group={group} current={current} />
      ))}
      <button type="button" className="menu-link sign-out" onClick={signOut}>
        <LogOutIcon />
        {SHELL_LABELS.signOut}
      </button>
    </nav>
  );
}

/** On a narrow screen: the first few items within a thumb's reach, and the way to the rest. */
export function TabBar({ items, onOpenMenu }: MenuProps & { onOpenMenu: () => void }): ReactElement {
  const current = currentItem(items, useLocation().pathname);
  const tabs = items.filter((item) => !item.external).slice(0, TABS);
  const isInMenu = current !== undefined && !tabs.includes(current);
  return (
    <nav className="tab-bar">
      {tabs.map((item) => (
        <MenuLink key={item.path} item={item} current={item === current} label={TAB_LABELS[item.label]} />
      ))}
      <button
        type="button"
        className="menu-link"
        aria-haspopup="dialog"
        aria-current={isInMenu || undefined}
        onClick={onOpenMenu}
      >
        <MenuIcon />
        {SHELL_LABELS.menu}
      </button>
    </nav>
  );
}
