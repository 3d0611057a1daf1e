import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { foldText, matchesSearch } from '../../../web/ui/search-text';
import { openDirect, send } from '../../support/chat';
import { ok } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import { useSchool } from '../../support/school';
import { addBatch } from '../../support/timetable';

/** A name, and searches that must find it and no other. */
const SEARCHES: [string, string[]][] = [
  ['Sample  Ana María Wren', ['wren ana', 'Wren, Sample', 'ana  maria', 'ana\u3000wren', 'ＷＲＥＮ']],
  ['أَحْمَد إبراهيم', ['احمد', 'ابراهيم أحمد', 'احمـــد']],
  ['فاطمة مصطفى', ['فاطمه مصطفي']],
  ['علی\u200cاکبر ۱۲', ['علياكبر', 'اكبر علي', '12', '١٢']],
  ['שָׂרָה', ['שרה']],
  ['ｶﾞｸｾｲ', ['ガクセイ', 'ｶﾞｸ']],
  ['Søren Łukasz Groß O’Day', ['soren lukasz', 'GROSS', "o'day"]],
  ['Οδυσσέας İpek Işık', ['ΟΔΥΣ', 'οδυσσεασ', 'ipek isik']],
  ['학생 Nguyễn Đức', ['학생', 'duc nguyen']],
];
const NAMES = SEARCHES.map(([name]) => name);

interface NamePage {
  nodes: { name: string }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

for (const engine of ['embedded', 'server'] as const) {
  describe.skipIf(engine === 'server' && noPostgresServer)(`names on the ${engine} engine`, () => {
    const school = useSchool({ engine });

    async function addNamed(name: string) {
      await ok(school.root.put('/api/users/add', { name, roles: ['Student'] }));
      await addBatch(school.root, { name });
    }

    /** Every match, read two to a page. */
    async function find(list: 'users' | 'batches', search: string, after?: string): Promise<string[]> {
      const filter = list === 'users' ? 'search: $search' : 'filter: { search: $search }';
      const query = `query ($search: String, $after: String) {
        page: ${list}(${filter}, first: 2, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } }
      }`;
      const { page } = (await school.root.graphql(query, { search, after })) as { page: NamePage };
      const later = page.pageInfo.hasNextPage ? await find(list, search, page.pageInfo.endCursor) : [];
      return [...page.nodes.map(({ name }) => name), ...later];
    }

    async function findMessages(search: string) {
      const query = 'query ($search: String!) { messageSearch(search: $search) { nodes { text } } }';
      const { messageSearch } = (await school.root.graphql(query, { search })) as {
        messageSearch: { nodes: { text: string }[] };
      };
      return messageSearch.nodes.map(({ text }) => text);
    }

    test('numbers in names sort by size, from one page to the next', async () => {
      const sorted = ['Form 1', 'Form 02', 'Form 2', 'form 3', 'Form 9b', 'Form 10', 'Form 100'];
      for (const name of sorted.toReversed()) await addNamed(name);
      expect(await find('users', 'form')).toEqual(sorted);
      expect(await find('batches', 'form')).toEqual(sorted);
    });

    test('people, batches, messages and lists on screen are searched by one rule', async () => {
      const teacher = await school.add('TEACHER');
      const thread = await openDirect(school.root, teacher);
      for (const name of NAMES) {
        await addNamed(name);
        await send(school.root, thread, name);
      }

      const spaced = (names: string[]) => names.map((name) => name.replace(/ +/g, ' '));
      for (const [name, searches] of SEARCHES) {
        for (const search of searches) {
          const found = [
            await find('users', search),
            await find('batches', search),
            await findMessages(search),
            NAMES.filter((one) => matchesSearch(one, search)),
          ];
          expect(found.map(spaced), search).toEqual(Array(4).fill(spaced([name])));
        }
      }
      expect(await find('users', 'wren lukasz')).toEqual([]);
    });

    test('the browser folds text as the database does', async () => {
      const texts = SEARCHES.flat(2);
      const folding = sql<{
        folded: string;
      }>`select fold_text(text) as folded from unnest(${texts}::text[]) as text`;
      const { rows } = await folding.execute(school.db);
      expect(rows.map(({ folded }) => folded)).toEqual(texts.map(foldText));
    });
  });
}
