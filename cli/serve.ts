import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { openDatabase } from '../api/app/database';
import { reactions } from '../api/app/reactions';
import { startApi, type Api, type ApiAddress } from '../api/app/server';
import { prepareFirstAdmin } from '../api/features/auth';
import type { Services } from '../api/platform/actions/transaction';
import type { Database } from '../api/platform/db/database';
import type { ApiSettings } from '../api/platform/settings';
import { systemClock, type Clock } from '../api/platform/time';
import { createGateway } from '../gateway/server';
import type { GatewaySettings } from '../gateway/settings';
import { addressesOf, type Addresses } from './addresses';
import { fillSampleSchool } from './demo/sample-school';
import { UsageError } from './errors';
import { explainListenFailure, Listener } from './listener';
import { createLogger } from './logger';
import { builtFolder } from './package-files';
import type { Settings } from './settings';
import { Teardown } from './teardown';

export interface Overrides {
  clock?: Clock;
  logger?: Logger;
}

export interface Running {
  url: string;
  /** Where the database has no users yet. */
  setupLink?: string;
  /** With `--demo`: the sample school's logins, or why there are none. */
  demoNotice?: string;
  /** Finishes the requests in flight, closes the sockets so that clients resume elsewhere, then the database. */
  close(): Promise<void>;
}

export interface RunningWithApi extends Running {
  api: Api;
}

/** Where a gateway listens unless told otherwise, and so the api's best guess at its own public address. */
const GATEWAY_PORT = 4000;
/** Where the api listens when its gateway is in the same process. */
const PRIVATE_ADDRESS: ApiAddress = { port: 0, host: '127.0.0.1' };

/** The api, the gateway and the web app, on one port. */
export function serve(settings: Settings, overrides: Overrides = {}): Promise<RunningWithApi> {
  const { logger = createLogger(settings.logLevel), clock = systemClock } = overrides;
  const internalSecret = settings.internalSecret ?? randomBytes(32).toString('base64url');

  return Teardown.around(async (teardown) => {
    const listener = await listen(teardown, settings);
    const addresses = addressesOf(settings, listener.port);
    const services: Services = {
      database: await connect(teardown, settings, logger),
      settings: apiSettingsOf(settings, addresses, internalSecret),
      reactions,
      logger,
      clock,
    };
    // Before the jobs start: on the embedded engine, they would time out waiting for its one connection.
    const demoNotice = settings.demo ? await fillSampleSchool(services, settings.firstAdmin) : undefined;
    const { api, setupLink } = await runApi(teardown, settings, services, PRIVATE_ADDRESS);
    await runGateway(teardown, listener, settings, { upstream: api.url, internalSecret, logger, clock });
    return { url: addresses.url, api, setupLink, demoNotice };
  });
}

/** The api alone, for gateways elsewhere to reach. */
export function serveApi(settings: Settings, logger: Logger): Promise<Running> {
  const addresses = addressesOf({ host: '127.0.0.1', publicUrl: settings.publicUrl }, GATEWAY_PORT);
  const apiSettings = apiSettingsOf(settings, addresses, sharedSecret(settings));

  return Teardown.around(async (teardown) => {
    const database = await connect(teardown, settings, logger);
    const services = { database, settings: apiSettings, reactions, logger, clock: systemClock };
    const address = { port: settings.port, host: settings.host };
    const { api, setupLink } = await runApi(teardown, settings, services, address);
    return { url: api.url, setupLink };
  });
}

/** The gateway and the web app, in front of an api elsewhere. */
export function serveGateway(settings: Settings, upstream: string, logger: Logger): Promise<Running> {
  const internalSecret = sharedSecret(settings);

  return Teardown.around(async (teardown) => {
    const listener = await listen(teardown, settings);
    await runGateway(teardown, listener, settings, { upstream, internalSecret, logger });
    return { url: addressesOf(settings, listener.port).url };
  });
}

function sharedSecret({ internalSecret }: Settings): string {
  if (internalSecret) return internalSecret;
  throw new UsageError(
    'Set INTERNAL_SECRET to the same random text for the api and for each of its gateways.',
  );
}

export function apiSettingsOf(settings: Settings, addresses: Addresses, internalSecret: string): ApiSettings {
  const { smtpUrl, mailFrom, outboundAllowPrivate, rates, signOn, nightlyBackup } = settings;
  const { publicUrl, ownOrigins } = addresses;
  return {
    publicUrl,
    ownOrigins,
    internalSecret,
    smtpUrl,
    mailFrom,
    outboundAllowPrivate,
    rates,
    signOn,
    nightlyBackup,
    backupPassphrase: settings.backupPassphrase,
    dataDir: settings.databaseUrl ? undefined : settings.dataDir,
  };
}

async function listen(teardown: Teardown, { port, host }: Settings): Promise<Listener> {
  const listener = await Listener.open(port, host);
  teardown.add(() => listener.close());
  return listener;
}

async function connect(teardown: Teardown, settings: Settings, logger: Logger): Promise<Database> {
  const database = await openDatabase(settings, logger);
  teardown.add(() => database.close());
  return database;
}

async function runApi(
  teardown: Teardown,
  settings: Settings,
  services: Services,
  address: ApiAddress,
): Promise<{ api: Api; setupLink?: string }> {
  const api = await startApi(services, address).catch((error: unknown) => {
    throw explainListenFailure(error, address.port, address.host);
  });
  teardown.add(() => api.close());
  return { api, ...(await prepareFirstAdmin(services, settings.firstAdmin)) };
}

async function runGateway(
  teardown: Teardown,
  listener: Listener,
  settings: Settings,
  link: Pick<GatewaySettings, 'upstream' | 'internalSecret' | 'logger' | 'clock'>,
): Promise<void> {
  const gateway = await createGateway({
    ...link,
    publicUrl: addressesOf(settings, listener.port).publicUrl,
    trustProxy: settings.trustProxy,
    metricsToken: settings.metricsToken,
    webRoot: builtFolder('web'),
    explorerRoot: builtFolder('explorer'),
  });
  teardown.add(() => gateway.close());
  listener.handOver(gateway);
  teardown.add(() => listener.drain());
}
