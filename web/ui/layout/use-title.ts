import { useEffect } from 'react';
import { t } from '../../language/t';

const shown = { title: 'Classwire', count: 0 };

function show(change: Partial<typeof shown>): void {
  const { title, count } = Object.assign(shown, change);
  document.title = count > 0 ? `(${count > 99 ? '99+' : count}) ${title}` : title;
}

export function useTitle(title: string): void {
  useEffect(() => show({ title: t('{title} · Classwire', { title }) }), [title]);
}

/** Puts a number before every page's title, where it can be seen from another tab. */
export function useTitleCount(count: number): void {
  useEffect(() => {
    show({ count });
    return () => show({ count: 0 });
  }, [count]);
}
