import { useEffect } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useBrandQuery } from './brand.generated';

/** The brand with which the page's links were last loaded. */
let shownVersion: string | undefined;

/** index.html links the school's style sheet and icons. This loads them again when an admin changes them. */
export function BrandWatch(): null {
  const brand = useBrandQuery({ context: BACKGROUND }).data?.brand;
  const version = brand && `${brand.accent}-${brand.logoId}`;

  useEffect(() => {
    shownVersion ??= version;
    if (!version || version === shownVersion) return;
    shownVersion = version;
    for (const link of document.querySelectorAll<HTMLLinkElement>('link[data-brand]')) {
      link.href = `${new URL(link.href).pathname}?${new URLSearchParams({ version })}`;
    }
  }, [version]);
  return null;
}
