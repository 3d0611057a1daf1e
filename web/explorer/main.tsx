import { GraphiQL } from 'graphiql';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { loadSettings } from '../ui/settings/stored-settings';
import { examples } from './examples';
import { readStanding, type Standing } from './login';
import { transport } from './transport';
import 'graphiql/style.css';
import './explorer.css';

const NOTICES: Record<Exclude<Standing, 'staff'>, string> = {
  signedOut: 'Sign in to Classwire first, then open the explorer again.',
  notStaff: 'The explorer is for staff.',
  unknown: 'Classwire did not answer. Reload the page to try again.',
};

const { theme } = loadSettings();
document.documentElement.style.colorScheme = theme;

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker(_id: string, language: string): Worker {
      const name = language === 'json' || language === 'graphql' ? language : 'editor';
      return new Worker(`/explorer/${name}-worker.js`, { type: 'module' });
    },
  },
});

function Explorer({ standing }: { standing: Standing }): ReactElement {
  if (standing !== 'staff') {
    return (
      <main className="explorer-notice">
        <h1>API explorer</h1>
        <p>{NOTICES[standing]}</p>
        <a href="/">Go to Classwire</a>
      </main>
    );
  }
  const brand = (
    <a className="explorer-home" href="/">
      Classwire API
    </a>
  );
  // What was typed goes with the tab, because school computers are shared.
  return (
    <GraphiQL
      transport={transport}
      defaultTabs={examples(new Date())}
      storage={sessionStorage}
      brand={brand}
      forcedTheme={theme}
    />
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<Explorer standing={await readStanding()} />);
