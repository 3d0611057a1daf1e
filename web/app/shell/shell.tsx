import { Drawer } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useRecoilValue } from 'recoil';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useNarrowerThan } from '../../ui/layout/breakpoints';
import { SHELL_LABELS } from '../../ui/settings/navigation-labels';
import { directionOf, settingsState } from '../../ui/settings/settings';
import { menuFor } from './menu-items';
import { SideMenu, TabBar } from './menus';
import { Brand, TopBar } from './top-bar';
import './shell.css';

export function Shell({ children }: { children: ReactNode }): ReactElement {
  const items = menuFor(useViewer());
  const narrow = useNarrowerThan('md');
  const direction = directionOf(useRecoilValue(settingsState));
  const { pathname, key } = useLocation();
  const [menuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);

  useEffect(() => setMenuOpen(false), [key]);
  useEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [pathname]);

  return (
    <div className="shell">
      <button type="button" className="skip-link" onClick={() => main.current?.focus()}>
        {t('Skip to the content')}
      </button>
      {!narrow && (
        <aside className="sidebar" aria-label={t('School')}>
          <Brand />
          <SideMenu items={items} />
        </aside>
      )}
      <TopBar narrow={narrow} />
      {/* Focusable, so that the keyboard scrolls it. */}
      <main ref={main} tabIndex={0}>
        {children}
      </main>
      {narrow && <TabBar items={items} onOpenMenu={() => setMenuOpen(true)} />}
      <Drawer
        isOpen={narrow && menuOpen}
        title={SHELL_LABELS.menu}
        position={direction === 'rtl' ? 'left' : 'right'}
        size={290}
        onClose={() => setMenuOpen(false)}
      >
        <SideMenu items={items} />
      </Drawer>
    </div>
  );
}
