import { Agent, request } from 'undici';

export function percentile(values: number[], fraction: number) {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * fraction)]!;
}

/** Runs the contenders in turn, round after round, and gives the median of each figure. The first rounds only warm up. */
export async function interleave<Contender, Figure extends string>(
  contenders: Contender[],
  rounds: number,
  measure: (contender: Contender) => Promise<Record<Figure, number>>,
  warmUps = 1,
) {
  const samples = contenders.map(() => [] as Record<Figure, number>[]);
  for (let round = 1 - warmUps; round <= rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const sample = await measure(contender);
      if (round > 0) samples[index]!.push(sample);
    }
  }
  return samples.map((own) => {
    const figures = Object.keys(own[0]!) as Figure[];
    const medians = figures.map((figure) => [
      figure,
      percentile(
        own.map((sample) => sample[figure]),
        0.5,
      ),
    ]);
    return Object.fromEntries(medians) as Record<Figure, number>;
  });
}

/** Does `work` for 0 to `total` - 1, `width` at a time. */
export async function inParallel(
  total: number,
  width: number,
  work: (index: number, worker: number) => Promise<unknown>,
) {
  let next = 0;
  async function worker(_unused: unknown, own: number) {
    while (next < total) await work(next++, own);
  }
  await Promise.all(Array.from({ length: width }, worker));
}

// Well within the time for which each server keeps an idle connection, so that none closes under a request.
const dispatcher = new Agent({ keepAliveMaxTimeout: 4000 });

/** A POST where there is a body. Any refusal or GraphQL error fails the benchmark. */
export async function fetchJson(url: string, cookie: string, body?: object) {
  const response = await request(url, {
    dispatcher,
    method: body ? 'POST' : 'GET',
    headers: { cookie, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const answer = JSON.parse(await response.body.text());
  if (response.statusCode !== 200 || answer.errors) {
    throw new Error(`${url} answered ${JSON.stringify(answer)}`);
  }
  return answer;
}

/** As Markdown, ready for docs/performance.md. */
export function printTable(title: string, rows: Record<string, string | number>[]) {
  const cell = (value: string | number) =>
    typeof value === 'number' ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : value;
  const headers = Object.keys(rows[0]!);
  const lines = [headers, headers.map(() => '---'), ...rows.map((row) => Object.values(row).map(cell))];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
