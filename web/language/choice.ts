import type { Language } from '../../languages/list';
import { loadLanguage, loadSettings, storeSettings } from '../ui/settings/stored-settings';

/** Outlives the reload, and the sign-in, until the choice has reached the account. */
const UNSAVED_KEY = 'languageUnsaved';

/** Loads the page again in another language. */
export function switchLanguage(language: Language): void {
  storeSettings({ ...loadSettings(), language });
  // Where storage is forbidden, the page would come back as it is, for ever.
  if (loadLanguage() === language) location.reload();
}

/** A person's own choice, which replaces the one on their account. */
export function chooseLanguage(language: Language): void {
  sessionStorage.setItem(UNSAVED_KEY, 'true');
  switchLanguage(language);
}

export function hasUnsavedChoice(): boolean {
  return sessionStorage.getItem(UNSAVED_KEY) !== null;
}

export function markChoiceSaved(): void {
  sessionStorage.removeItem(UNSAVED_KEY);
}
