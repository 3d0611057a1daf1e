import type { CSSOptions } from 'vite';
import { BREAKPOINTS } from '../ui/layout/breakpoints.ts';

export type PostCssPlugin = NonNullable<
  Exclude<CSSOptions['postcss'], string | undefined>['plugins']
>[number];

/** CSS cannot use a variable in a media query, so `(width < sm)` is given its pixels here. */
export const namedBreakpoints: PostCssPlugin = {
  postcssPlugin: 'named-breakpoints.ts',
  OnceExit(root) {
    root.walkAtRules('media', (rule) => {
      for (const [name, pixels] of Object.entries(BREAKPOINTS)) {
        rule.params = rule.params.replaceAll(new RegExp(`\\b${name}\\b`, 'g'), `${pixels}px`);
      }
    });
  },
};

const LOGICAL_SIDES: Record<string, string> = { left: 'start', right: 'end', top: 'start', bottom: 'end' };
const MIRRORED_POSITIONS = /bp6-(input-group|html-select|menu-item)/;

/** Blueprint's spacing is written as left and right. As start and end, it also reads right to left. */
export const logicalBlueprint: PostCssPlugin = {
  postcssPlugin: 'logical-blueprint',
  OnceExit(root) {
    root.walkRules(/bp6-/, (rule) => {
      rule.walkDecls((declaration) => {
        const { prop, value } = declaration;
        const [, box, side = ''] = /^(?:(margin|padding)-)?(left|right)$/.exec(prop) ?? [];
        const [, edge = '', corner = ''] = /^border-(top|bottom)-(left|right)-radius$/.exec(prop) ?? [];
        if (corner) declaration.prop = `border-${LOGICAL_SIDES[edge]}-${LOGICAL_SIDES[corner]}-radius`;
        else if (box) declaration.prop = `${box}-inline-${LOGICAL_SIDES[side]}`;
        else if (side && MIRRORED_POSITIONS.test(rule.selector)) {
          declaration.prop = `inset-inline-${LOGICAL_SIDES[side]}`;
        } else if (prop === 'text-align' && value in LOGICAL_SIDES) {
          declaration.value = `var(--${LOGICAL_SIDES[value]})`;
        }
      });
    });
  },
};
