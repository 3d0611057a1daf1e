import type { Logger } from 'pino';
import { listensEverywhere } from './addresses';
import { createLogger } from './logger';
import type { Running } from './serve';
import type { Settings } from './settings';

const STOP_TIMEOUT_MS = 25_000;

/** Starts a server, says where it is, and stops it cleanly on SIGINT or SIGTERM. */
export async function runUntilStopped(
  name: string,
  settings: Settings,
  start: (logger: Logger) => Promise<Running>,
): Promise<void> {
  const logger = createLogger(settings.logLevel);
  // Until it has started, a signal simply ends the process: first starts and migrations are atomic.
  const running = await start(logger);
  // The handlers stay: under npm, one Ctrl-C arrives twice, from the terminal and from the parent.
  const signal = new Promise<string>((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  // Not through the logger, so that no log level hides them.
  console.log(`${name} is ready at ${running.url}`);
  if (settings.publicUrl) console.log(`People sign in at ${settings.publicUrl}`);
  else if (listensEverywhere(settings.host)) console.log('Set PUBLIC_URL to sign in from any other address.');
  if (running.setupLink) console.log(`Set up your school with this one-time link: ${running.setupLink}`);
  if (running.demoNotice) console.log(running.demoNotice);

  logger.info({ signal: await signal }, 'Stopping');
  setTimeout(() => {
    logger.error('Gave up waiting for a clean stop');
    process.exit(1);
  }, STOP_TIMEOUT_MS).unref();
  await running.close();
  logger.info('Stopped');
}
