import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import type { Values } from '../../languages/translator';
import { t } from './t';

type Wrapper = (words: ReactNode) => ReactNode;

const TAG = /<(\w+)(?:\/>|>(.*?)<\/\1>)/s;
/** Stands in for "<" in a value, so that a person's text is never read as a tag. */
const BRACKET = '\uFDD0';

/**
 * Like `t`, for a sentence with markup in it. A value may be an element, and a function wraps the words in its tag:
 * `rich('Ask {name}, or <link>read the guide</link>.', { name: <b>…</b>, link: (words) => <a>{words}</a> })`.
 */
export function rich(english: string, values: Values<ReactNode | Wrapper>): ReactElement {
  const plain: Values = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'string') plain[name] = value.replaceAll('<', BRACKET);
    else plain[name] = typeof value === 'number' ? value : `<${name}/>`;
  }

  function toNodes(text: string): ReactNode[] {
    const match = TAG.exec(text);
    if (!match) return text ? [text.replaceAll(BRACKET, '<')] : [];
    const [tag, name = '', words = ''] = match;
    const value = values[name];
    const node = typeof value === 'function' ? value(join(toNodes(words))) : value;
    return [...toNodes(text.slice(0, match.index)), node, ...toNodes(text.slice(match.index + tag.length))];
  }

  return join(toNodes(t(english, plain)));
}

function join(nodes: ReactNode[]): ReactElement {
  return createElement(Fragment, null, ...nodes);
}
