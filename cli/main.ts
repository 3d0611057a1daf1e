#!/usr/bin/env node
import { Command } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { describeFailure, UsageError } from './errors';
import { keepHeapSmallIfEmbedded } from './heap';
import { backUp, resetPassword, restore } from './maintenance';
import { packageVersion } from './package-files';
import { runUntilStopped } from './run-until-stopped';
import { serve, serveApi, serveGateway } from './serve';
import { readSettings, SETTING_NAMES, type Environment, type Flags } from './settings';
import { hideKnownWarning } from './warnings';

const API_PORT = '4001';
const DATA_DIR = ['--data-dir <folder>', 'where the embedded database lives (default: ./data)'] as const;
const HOST = ['--host <address>', 'the address to listen on (default: 127.0.0.1)'] as const;
const PORT = ['--port <number>', 'the port to listen on (default: 4000)'] as const;

function environment(): Environment {
  const file = existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8')) : {};
  return { ...file, ...process.env };
}

const program = new Command('classwire')
  .description('Runs an online school: timetable, class summaries, families, invoices, pay and chat.')
  .version(packageVersion())
  .addHelpText('after', `\nSettings, from the environment or a .env file:\n  ${SETTING_NAMES.join('\n  ')}`);

program
  .command('serve')
  .description('run the api, the gateway and the web app on one port')
  .option(...PORT)
  .option(...HOST)
  .option(...DATA_DIR)
  .option('--demo', 'fill an empty database with a sample school')
  .action((flags: Flags) => {
    const settings = readSettings(environment(), flags);
    keepHeapSmallIfEmbedded(settings);
    return runUntilStopped('Classwire', settings, (logger) => serve(settings, { logger }));
  });

program
  .command('api')
  .description('run the api alone, for gateways that share its INTERNAL_SECRET')
  .option(PORT[0], `the port to listen on (default: ${API_PORT})`)
  .option(...HOST)
  .option(...DATA_DIR)
  .action((flags: Flags) => {
    const settings = readSettings({ PORT: API_PORT, ...environment() }, flags);
    keepHeapSmallIfEmbedded(settings);
    return runUntilStopped('The Classwire api', settings, (logger) => serveApi(settings, logger));
  });

program
  .command('gateway')
  .description('run the gateway and the web app, in front of an api')
  .requiredOption('--upstream <url>', `the api's address, such as http://127.0.0.1:${API_PORT}`)
  .option(...PORT)
  .option(...HOST)
  .action(({ upstream, ...flags }: Flags & { upstream: string }) => {
    if (!/^https?:\/\//.test(upstream) || !URL.canParse(upstream)) {
      throw new UsageError(`--upstream must look like http://127.0.0.1:${API_PORT}.`);
    }
    const settings = readSettings(environment(), flags);
    const { origin } = new URL(upstream);
    return runUntilStopped('The Classwire gateway', settings, (logger) =>
      serveGateway(settings, origin, logger),
    );
  });

program
  .command('backup')
  .description('write the whole school, attachments included, to one file')
  .argument('<file>')
  .option(...DATA_DIR)
  .action((file: string, flags: Flags) => backUp(readSettings(environment(), flags), file));

program
  .command('restore')
  .description('load a backup into an empty database, embedded or on a server')
  .argument('<file>')
  .option(...DATA_DIR)
  .action((file: string, flags: Flags) => restore(readSettings(environment(), flags), file));

program
  .command('reset-password')
  .description('print a one-time link that sets a password, for a locked-out admin')
  .argument('<email>')
  .option(PORT[0], "the server's port, for the link, where PUBLIC_URL is not set (default: 4000)")
  .option(...DATA_DIR)
  .action((email: string, flags: Flags) => resetPassword(readSettings(environment(), flags), email));

hideKnownWarning();
try {
  await program.parseAsync();
} catch (error) {
  console.error(`classwire: ${describeFailure(error)}`);
  process.exitCode = 1;
}
