import { useEffect, useState } from 'react';
import { isLanguage } from '../../languages/list';
import { BACKGROUND } from '../apollo/request-link';
import type { Viewer } from '../apollo/viewer';
import { useSaveLanguageMutation } from '../apollo/viewer.generated';
import { hasUnsavedChoice, markChoiceSaved, switchLanguage } from '../language/choice';
import { language } from '../language/current';

/** Makes the page and the account agree. Only as the app opens: a later reload would lose what is being typed. */
export function useAccountLanguage(viewer: Viewer): void {
  const [{ id, language: stored }] = useState(viewer);
  const [save] = useSaveLanguageMutation({ context: BACKGROUND });

  useEffect(() => {
    const isFirstGuess = !stored && language !== 'en';
    if (hasUnsavedChoice() || isFirstGuess) void save({ variables: { id, language } }).then(markChoiceSaved);
    else if (isLanguage(stored) && stored !== language) switchLanguage(stored);
  }, [id, stored, save]);
}
