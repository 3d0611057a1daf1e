import { memo, type ReactElement } from 'react';
import { foldText, matchesSearch } from '../../../ui/search-text';
import type { ChatMessageFragment } from '../chat.generated';

const LETTERS_BEFORE_A_MATCH = 15;
const LETTERS_SHOWN = 120;
/** A letter with its accents, or a half-width kana with its voicing mark. */
const LETTER = /.[\p{M}\uff9e\uff9f]*/gsu;

interface Run {
  text: string;
  marked: boolean;
}

function searchedTexts({ text, attachments }: ChatMessageFragment): string[] {
  return [text, ...attachments.map(({ name }) => name)];
}

export function isMatch(message: ChatMessageFragment, search: string): boolean {
  return searchedTexts(message).some((text) => matchesSearch(text, search));
}

/** The indexes of the letters that spell a word of the search. Folding changes lengths, so each is folded alone. */
function matchingLetters(letters: string[], search: string): Set<number> {
  const foldedLetters = letters.map(foldText);
  const folded = foldedLetters.join('');
  const letterAt = foldedLetters.flatMap((letter, index) => Array<number>(letter.length).fill(index));

  const phrase = foldText(search).trim();
  const words = folded.includes(phrase) ? [phrase] : phrase.split(/[\s,\u060c\u3001]+/);
  return new Set(
    words.flatMap((word) => {
      const start = folded.indexOf(word);
      return start < 0 ? [] : letterAt.slice(start, start + word.length);
    }),
  );
}

function excerptOf(text: string, search: string): Run[] {
  const letters = text.match(LETTER) ?? [];
  const matching = matchingLetters(letters, search);
  const earliest = Math.max((matching.size > 0 ? Math.min(...matching) : 0) - LETTERS_BEFORE_A_MATCH, 0);
  // Start with a whole word, in scripts that put spaces between them.
  const space = letters.slice(earliest, earliest + LETTERS_BEFORE_A_MATCH).indexOf(' ');
  const start = earliest > 0 ? earliest + space + 1 : 0;

  const runs: Run[] = start > 0 ? [{ text: '…', marked: false }] : [];
  for (const [offset, letter] of letters.slice(start, start + LETTERS_SHOWN).entries()) {
    const marked = matching.has(start + offset);
    const last = runs.at(-1);
    if (last?.marked === marked) last.text += letter;
    else runs.push({ text: letter, marked });
  }
  return runs;
}

interface ExcerptProps {
  message: ChatMessageFragment;
  search: string;
}

/** The message's text, or the name of its file that was found, from shortly before the match, which is marked. */
export const Excerpt = memo(function Excerpt({ message, search }: ExcerptProps): ReactElement {
  const texts = searchedTexts(message);
  const found = texts.find((text) => matchesSearch(text, search)) ?? texts.find(Boolean) ?? '';
  return (
    <bdi className="truncate">
      {excerptOf(found, search).map(({ text, marked }, index) =>
        marked ? <mark key={index}>{text}</mark> : text,
      )}
    </bdi>
  );
});
