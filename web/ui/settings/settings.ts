import { atom, type AtomEffect } from 'recoil';
import { isRightToLeft, language } from '../../language/current';
import { loadSettings, storeSettings, type Settings } from './stored-settings';

/** A language that is written from the right turns the page whatever the setting is. */
export function directionOf(settings: Settings): Settings['direction'] {
  return isRightToLeft ? 'rtl' : settings.direction;
}

function applyToDocument(settings: Settings): void {
  const { theme, responsiveFontSizes } = settings;
  const root = document.documentElement;
  root.lang = language;
  root.dir = directionOf(settings);
  root.dataset.theme = theme;
  root.classList.toggle('bp6-dark', theme === 'dark');
  root.classList.toggle('responsive-fonts', responsiveFontSizes);
}

const persist: AtomEffect<Settings> = ({ setSelf, onSet }) => {
  const saved = loadSettings();
  setSelf(saved);
  applyToDocument(saved);
  onSet((settings) => {
    applyToDocument(settings);
    storeSettings(settings);
  });
};

export const settingsState = atom<Settings>({ key: 'settings', effects: [persist] });
