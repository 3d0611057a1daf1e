import type { Plugin } from 'vite';
import type { PostCssPlugin } from './css-plugins.ts';

/** Components that the app does without: each one's class, and its module. */
const UNUSED = {
  callout: 'callout',
  'compound-tag': 'compoundTag',
  'editable-text': 'editableText',
  'html-table': 'htmlTable',
  slider: 'multiSlider',
  tooltip: 'tooltip',
  tree: 'tree',
};

const UNUSED_CLASS = new RegExp(`\\.bp6-(${Object.keys(UNUSED).join('|')})\\b`);
const UNUSED_MODULE = new RegExp(`@blueprintjs/core/.*/(${Object.values(UNUSED).join('|')})\\.js$`);
const NEGATION = /:not\([^)]*\)/g;
/** A letter of the icon font, which is never loaded. */
const GLYPH = /^\.bp6-icon-(?!standard|large)[\w-]+::before$/;

function isUnused(selector: string): boolean {
  return GLYPH.test(selector) || UNUSED_CLASS.test(selector.replaceAll(NEGATION, ''));
}

const dropRules: PostCssPlugin = {
  postcssPlugin: 'unused-blueprint',
  OnceExit(root) {
    root.walkRules(/bp6-/, (rule) => {
      const used = rule.selectors.filter((selector) => !isUnused(selector));
      if (used.length === 0) rule.remove();
      else rule.selectors = used;
    });
  },
};

/** Blueprint has one style sheet, and no page is drawn before it has come. This drops the third that nothing uses. */
export function withoutUnusedBlueprint(): Plugin {
  return {
    name: 'without-unused-blueprint',
    apply: 'build',
    config: () => ({ css: { postcss: { plugins: [dropRules] } } }),
    renderChunk(_code, { modules }) {
      for (const [id, { renderedLength }] of Object.entries(modules)) {
        if (renderedLength > 0 && UNUSED_MODULE.test(id.replaceAll('\\', '/'))) {
          this.error(`${id} is now in use. Take it off the list in web/build/unused-blueprint.ts.`);
        }
      }
    },
  };
}
