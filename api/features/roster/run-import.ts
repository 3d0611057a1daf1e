import { setTimeout as pause } from 'node:timers/promises';
import type { Request } from 'express';
import { msg, requestedLanguage, type Text } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { transact, type Services, type Transaction } from '../../platform/actions/transaction';
import type { Job } from '../../platform/jobs/job';
import { Refusal, conflict } from '../../platform/refusals';
import { Questions } from '../../platform/sheets/questions';
import { reportOn } from '../../platform/sheets/report';
import { DAY, SECOND, shift } from '../../platform/time';
import { queueMail } from '../accounts';
import { readEntries } from './entries';
import { joinLinesOfOnePerson } from './identity';
import { applyNextPart, discardImport, saveParts, splitIntoParts, startImport, type Applied } from './parts';
import { planFamilies } from './plan-families';
import { importQueue } from '../../platform/sheets/queue';
import { sentences } from '../../platform/sheets/words';
import { readRoster } from './read-roster';
import type { ImportOptions, RosterReport } from './shapes';
import { withSideFiles } from './side-files';

/** A chat message takes several queries. Without a pause, each of them would wait for another part. */
const PAUSE_BETWEEN_PARTS_MS = 20;

const STOPPED = msg('The import stopped part of the way. Import the file again to store the rest.');

interface ImportCall {
  services: Services;
  actor: Actor;
  request: Request;
  write: <Result>(action: (tx: Transaction) => Promise<Result>) => Promise<Result>;
}

export async function importRoster(
  { services, actor, write, request }: ImportCall,
  bytes: Buffer,
  options: ImportOptions,
): Promise<RosterReport> {
  const language = requestedLanguage(request);
  const questions = new Questions(options.answers, language);
  const roster = withSideFiles(await readRoster(bytes, options, language), questions);
  const entries = await joinLinesOfOnePerson(await readEntries(roster.lines, questions, options.role));
  const { database, settings, clock } = services;
  const context = { db: database.db, actor, now: clock().toISOString(), settings, questions };
  const preview = await planFamilies(context, entries, options);

  async function reportAfter(applied: Applied[]): Promise<RosterReport> {
    const { rows, invited } = outcomeOf([preview, ...applied]);
    const newBatches = preview.newBatches.map(({ name }) => name);
    return {
      ...(await reportOn(roster, rows, questions)),
      invited,
      guardians: preview.guardianCounts,
      newBatches,
    };
  }
  if (options.dryRun) return reportAfter([]);
  questions.assertAnswered();

  const importId = await saveParts(context, await splitIntoParts(preview), options);
  const first = await write((tx) => startImport(tx, importId)).catch(async (error: unknown) => {
    if (error instanceof Refusal) await discardImport(context.db, importId);
    throw error;
  });
  const rest = await applyRemainingParts(services, importId);
  return reportAfter([...(first ? [first] : []), ...rest]);
}

/** Where several plans speak of a line, the last one is what happened. */
function outcomeOf(plans: Applied[]): { rows: Applied['rows']; invited: number } {
  const rows = new Map(plans.flatMap((plan) => plan.rows).map((row) => [row.line, row]));
  const invitedLines = new Set<number>();
  for (const plan of plans) {
    for (const { line } of plan.rows) invitedLines.delete(line);
    for (const { entry } of plan.steps.filter((step) => step.invite)) invitedLines.add(entry.line);
  }
  return { rows: [...rows.values()], invited: invitedLines.size };
}

/** A refusal ends the import. After any other failure it stays saved, for `finishImports` to try again. */
async function applyRemainingParts(services: Services, importId: string): Promise<Applied[]> {
  const applied: Applied[] = [];
  try {
    for (;;) {
      const plan = await transact(services, (tx) => applyNextPart(tx, importId));
      if (!plan) return applied;
      applied.push(plan);
      await pause(PAUSE_BETWEEN_PARTS_MS);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await discardImport(services.database.db, importId);
    throw conflict(sentences(error.text, STOPPED));
  }
}

/** Finishes the imports that a crash or an outage cut short. */
export const finishImports: Job = {
  name: 'finish-imports',
  everyMs: 10 * SECOND,
  async run(services) {
    const { db } = services.database;
    const givenUpBefore = shift(services.clock().toISOString(), -DAY);
    for (const { id, userId, started, createdAt } of await db
      .selectFrom('rosterImports')
      .selectAll()
      .orderBy('createdAt')
      .execute()) {
      if (!started) {
        if (createdAt < givenUpBefore) await discardImport(db, id);
        continue;
      }
      try {
        await importQueue(() => applyRemainingParts(services, id));
      } catch (error) {
        if (!(error instanceof Refusal) && createdAt >= givenUpBefore) throw error;
        await giveUp(services, id, userId, error instanceof Refusal ? error.text : STOPPED);
      }
    }
  },
};

function giveUp(services: Services, importId: string, importerId: string, reason: Text): Promise<void> {
  return transact(services, async (tx) => {
    await discardImport(tx.db, importId);
    await queueMail(tx, [importerId], () => ({
      subject: msg('Your import of people did not finish'),
      body: reason,
    }));
  });
}
