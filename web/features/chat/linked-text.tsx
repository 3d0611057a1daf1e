import { LinkifyIt } from 'linkify-it';
import type { ReactElement, ReactNode } from 'react';

// Only what is spelled out as a web address: "notes.md" is a file far more often than a site.
const linkify = new LinkifyIt({ fuzzyLink: false, fuzzyEmail: false });
const WEB_ADDRESS = /^https?:\/\/[^\p{Bidi_Control}]+$/iu;

/** What a person wrote, as text, in its own direction, with its web addresses as links. */
export function LinkedText({ text }: { text: string }): ReactElement {
  const parts: ReactNode[] = [];
  let done = 0;
  for (const { index, lastIndex, raw } of linkify.match(text) ?? []) {
    if (!WEB_ADDRESS.test(raw)) continue;
    parts.push(
      text.slice(done, index),
      <a key={index} href={raw} dir="ltr" target="_blank" rel="noopener noreferrer nofollow">
        {raw}
      </a>,
    );
    done = lastIndex;
  }
  return (
    <div className="prose" dir="auto">
      {parts}
      {text.slice(done)}
    </div>
  );
}
