import { existsSync } from 'node:fs';
import { fail, findProgram, installed, run, runNode, say } from './run.js';

const NAMES = [
  // First, because it opens no browser window for each person, and takes a quarter of the CPU.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'Google Chrome',
];
const USUAL_FOLDERS = [
  '/Applications/Google Chrome.app/Contents/MacOS',
  'C:\\Program Files\\Google\\Chrome\\Application',
];

/** The path of a Chromium that is here already, or else can be got. */
export async function provideChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROME_PATH names ${chosen}, which does not exist.`);
  return (
    findProgram(NAMES, USUAL_FOLDERS) ?? (await playwrightsOwn()) ?? fromApt() ?? (await fromPlaywright())
  );
}

async function playwrightsOwn() {
  const { chromium } = await import('playwright-core');
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

function fromApt() {
  // Debian's only: Ubuntu's package of that name is a stub for a snap.
  if (process.getuid?.() !== 0 || !findProgram(['apt-get']) || existsSync('/etc/lsb-release')) {
    return undefined;
  }
  say('Installing Chromium with apt-get, for the browser tests.');
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell', 'fonts-liberation'],
    options,
  );
  return findProgram(NAMES);
}

function fromPlaywright() {
  say('Downloading Chromium with Playwright, for the browser tests.');
  const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
  runNode([installed('playwright-core/cli.js'), 'install', ...libraries, '--no-shell', 'chromium']);
  return playwrightsOwn();
}
