// Brings the .po files up to the messages in the source. With --check it writes nothing, and fails on what is amiss.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import PO from 'pofile';
import { LANGUAGE_CODES } from '../languages/list';
import { catalogKey } from '../languages/translator';
import { translationFault } from './languages/faults';
import { findMessages, type SourceMessage } from './languages/find-messages';
import { root } from './lib/run.js';

const CATALOGS = { web: ['web', 'languages/reason-names.ts'], server: ['api', 'gateway', 'languages'] };
const MAX_FAULTS_SHOWN = 40;

type Messages = Map<string, SourceMessage>;
type Item = InstanceType<typeof PO.Item>;

const isCheck = process.argv.includes('--check');
const faults: string[] = [];

const keyOf = (item: Item): string => catalogKey(item.msgid, item.msgctxt);
const isFinished = (item: Item | undefined): item is Item => Boolean(item?.msgstr[0] && !item.flags.fuzzy);

function check(file: string, language: string, messages: Messages, items: Map<string, Item>): void {
  for (const [key, { english }] of messages) {
    const item = items.get(key);
    const fault = isFinished(item) ? translationFault(english, item.msgstr.join(''), language) : 'is missing';
    if (fault) faults.push(`${file}: the translation of "${english}" ${fault}`);
  }
  for (const [key, { msgid }] of items) {
    if (!messages.has(key)) {
      faults.push(`${file}: "${msgid}" is no longer in the source. Run npm run extract.`);
    }
  }
}

/** In the order of the source, so that a translator meets a screen's messages together. */
function rewrite(file: string, language: string, messages: Messages, items: Map<string, Item>): void {
  const catalog = new PO();
  catalog.headers = {
    Language: language,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  catalog.items = [...messages].map(([key, { english, context, files }]) =>
    Object.assign(items.get(key) ?? new PO.Item(), {
      msgid: english,
      msgctxt: context,
      references: [...files].slice(0, 3),
    }),
  );
  writeFileSync(path.join(root, file), catalog.toString());
  console.log(`${file}: ${catalog.items.filter(isFinished).length} of ${messages.size} translated`);
}

for (const [name, folders] of Object.entries(CATALOGS)) {
  const messages = findMessages(folders, (fault) => faults.push(fault));
  for (const language of LANGUAGE_CODES.filter((code) => code !== 'en')) {
    const file = `languages/catalogs/${name}.${language}.po`;
    const source = existsSync(path.join(root, file)) ? readFileSync(path.join(root, file), 'utf8') : '';
    const items = new Map(PO.parse(source).items.map((item) => [keyOf(item), item]));
    (isCheck ? check : rewrite)(file, language, messages, items);
  }
}

for (const fault of faults.slice(0, MAX_FAULTS_SHOWN)) console.error(fault);
if (faults.length > MAX_FAULTS_SHOWN) console.error(`And ${faults.length - MAX_FAULTS_SHOWN} more.`);
process.exitCode = faults.length > 0 ? 1 : 0;
