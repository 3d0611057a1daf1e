// What a browser reads to show the app as the school's own, before any script runs and anybody signs in.

import { shadesOf, USUAL_ACCENT, type Shades } from '../../platform/accent';
import type { BrandRow } from './queries';
import type { PictureName } from './shapes';

/** Without a logo, it is the web app's own picture. */
export function pictureUrl(name: PictureName, logoId: string | null): string {
  if (logoId) return `/api/brand/pictures/${name}?version=${logoId}`;
  return name === 'logo.png' ? '/logo.svg' : `/icons/${name}`;
}

function tokensOf({ fill, hover, active, text, soft }: Shades): string {
  return `--accent: ${fill}; --accent-hover: ${hover}; --accent-active: ${active}; --accent-text: ${text}; --accent-soft: ${soft};`;
}

/** Overrides tokens of web/ui/styles/tokens.css. With `html`, the selectors win whichever sheet comes first. */
export function themeSheet({ accent, logoId, logoRatio }: BrandRow): string {
  const rules: string[] = [];
  if (accent) {
    const { light, dark } = shadesOf(accent);
    rules.push(`html:root { ${tokensOf(light)} }`, `html:root[data-theme='dark'] { ${tokensOf(dark)} }`);
  }
  if (logoId) {
    rules.push(`html:root { --logo: url('${pictureUrl('logo.png', logoId)}'); --logo-ratio: ${logoRatio}; }`);
  }
  return rules.join('\n');
}

export function manifestOf(schoolName: string, { accent, logoId }: BrandRow): object {
  const icon = (name: PictureName, side: number, purpose = 'any'): object => ({
    src: pictureUrl(name, logoId),
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  });
  return {
    id: '/',
    start_url: '/',
    scope: '/',
    name: schoolName,
    short_name: schoolName,
    display: 'standalone',
    theme_color: shadesOf(accent ?? USUAL_ACCENT).light.fill,
    background_color: '#ffffff',
    icons: [icon('icon-192.png', 192), icon('icon-512.png', 512), icon('maskable-512.png', 512, 'maskable')],
  };
}
