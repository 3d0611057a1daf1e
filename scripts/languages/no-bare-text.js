// An ESLint rule that finds words which would reach a screen without being translated.

const TRANSLATORS = ['t', 'rich'];
/** Attributes and properties that are shown, whatever their text looks like. */
const SHOWN =
  /^(aria-label|alt|title|label|text|placeholder|header|description|hint|helperText|\w+(Label|Text|Title))$/;
const NEVER_SHOWN =
  /^(className|\w+ClassName|key|rel|accept|autoComplete|d|viewBox|transform|style|context|__typename|typename|Authorization)$/;
/** Functions and classes whose arguments are for programs, or for a log. */
const TECHNICAL =
  /^(classNames|matchMedia|querySelector(All)?|closest|matches|includes|startsWith|replace|Error|RegExp|error|warn)$/;
/** A capitalised word, or a word after another or after a number. Names in code, such as `ChatThread` and `page-title`, are neither. */
const PROSE =
  /(^|\s)[A-Z][a-z]+(?![\w/+-])|((^|\s)[A-Za-z]{2,},?|\d) [a-z]{2,}(?![\w-])|^[A-Z][a-z]*[ -][a-z]{2,}/;
/** Capitalised keys that hold a component, or name a key of the keyboard. */
const CODE_KEYS = ['Component', 'Content', 'Dialog', 'Page', 'Rows', 'Worker', 'Enter', 'Escape'];
const WORD = /[A-Za-z]{2,}/;
const SAME_IN_EVERY_LANGUAGE = /^(Classwire|CSV|PDF|UTC|https?:\S*)$/;
/** Nodes that pass a value on as it is. */
const TRANSPARENT = ['ConditionalExpression', 'LogicalExpression', 'TSAsExpression', 'ArrayExpression'];

const nameOf = (node) => node.name ?? node.value ?? node.property?.name ?? '';

/** Whether the place of a string settles that it is `shown` or `hidden`. */
function placeOf(node) {
  const { parent } = node;
  if (TRANSPARENT.includes(parent.type)) return placeOf(parent);
  switch (parent.type) {
    case 'JSXExpressionContainer':
      return parent.parent.type === 'JSXAttribute' ? placeOf(parent) : 'shown';
    case 'JSXAttribute':
    case 'Property': {
      const name = String(nameOf(parent.key ?? parent.name));
      if ((parent.key === node && !parent.computed) || NEVER_SHOWN.test(name)) return 'hidden';
      return parent.type === 'JSXAttribute' && SHOWN.test(name) ? 'shown' : undefined;
    }
    case 'CallExpression':
    case 'NewExpression': {
      const name = nameOf(parent.callee);
      return TECHNICAL.test(name) || (TRANSLATORS.includes(name) && parent.arguments[0] === node)
        ? 'hidden'
        : undefined;
    }
    case 'BinaryExpression':
      return parent.operator === '+' ? undefined : 'hidden';
    default:
      return /^(Import|Export(All|Named)|TSLiteralType|SwitchCase|MemberExpression|Tagged)/.test(parent.type)
        ? 'hidden'
        : undefined;
  }
}

/** @type {import('eslint').Rule.RuleModule} */
export const noBareText = {
  meta: { type: 'problem', messages: { bare: 'Wrap "{{text}}" in t(): see docs/languages.md.' } },
  create(context) {
    function inspect(node, written, place) {
      const text = written.trim();
      if (place === 'hidden' || SAME_IN_EVERY_LANGUAGE.test(text)) return;
      if ((place === 'shown' ? WORD : PROSE).test(text)) {
        context.report({ node, messageId: 'bare', data: { text } });
      }
    }
    return {
      // `Facts` and its kin take their labels as keys. Outside components, such keys are GraphQL types and headers.
      'ObjectExpression > Property[computed=false]': ({ key }) => {
        const isComponentFile =
          context.filename.endsWith('.tsx') && !context.filename.endsWith('feature.tsx');
        if (isComponentFile && !CODE_KEYS.includes(key.name)) inspect(key, String(nameOf(key)));
      },
      JSXText: (node) => inspect(node, node.value, 'shown'),
      Literal: (node) => typeof node.value === 'string' && inspect(node, node.value, placeOf(node)),
      TemplateLiteral: (node) =>
        inspect(node, node.quasis.map((part) => part.value.cooked).join('…'), placeOf(node)),
    };
  },
};
