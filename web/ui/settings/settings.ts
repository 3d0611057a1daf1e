import { atom, type AtomEffect } from 'recoil';
import { loadSettings, storeSettings, type Settings } from './stored-settings';

function applyToDocument({ theme, direction, responsiveFontSizes }: Settings): void {
  const root = document.documentElement;
  root.dir = direction;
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
