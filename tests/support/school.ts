import { afterAll, beforeAll } from 'vitest';
import type { Role } from '../../api/platform/access/roles';
import { serve } from '../../cli/serve';
import { readSettings } from '../../cli/settings';
import { Client, ok } from './client';
import { createTestDatabase, silentLogger, type EngineName, type TestDatabase } from './databases';

export const PASSWORD = 'a sample password';
/** Where a school's clock starts unless its test says otherwise: a Wednesday, at noon. */
export const DEFAULT_NOW = '2026-12-30T12:00:00Z';
const ROOT_EMAIL = 'root@example.com';

interface SchoolOptions {
  engine?: EngineName;
  /** Settings, by their names in the environment. */
  env?: Record<string, string>;
  /** Where the server's clock starts, and ticks on from. The default is `DEFAULT_NOW`, never today. */
  now?: string;
  /** Starts with the sample school. */
  demo?: boolean;
}

/** Someone who is signed in. */
export class Member extends Client {
  id = '';
  name = '';

  constructor(
    url: string,
    readonly email: string,
  ) {
    super(url);
  }

  async signIn() {
    const user = await ok(this.post('/api/authentication/login', { email: this.email, password: PASSWORD }));
    this.id = user.id;
    this.name = user.name;
    return this;
  }
}

/** The whole product in this process, on a database of its own, with its Root_admin signed in. */
export class School {
  root!: Member;
  database!: TestDatabase;
  private running!: Awaited<ReturnType<typeof serve>>;
  private readonly members: Member[] = [];
  private clockOffset = 0;
  private added = 0;

  constructor(private readonly options: SchoolOptions) {
    // A file may read the clock before the school has started.
    this.setClock(options.now ?? DEFAULT_NOW);
  }

  get url() {
    return this.running.url;
  }

  get api() {
    return this.running.api;
  }

  /** For what no answer shows. Prefer asking the product. */
  get db() {
    return this.api.services.database.db;
  }

  now = () => new Date(Date.now() + this.clockOffset);

  async start() {
    this.setClock(this.options.now ?? DEFAULT_NOW);
    this.database = await createTestDatabase(this.options.engine);
    await this.serve('0');
    this.root = await this.signIn(ROOT_EMAIL);
    return this;
  }

  async restart() {
    const { port } = new URL(this.url);
    await this.running.close();
    await this.serve(port);
  }

  async close() {
    await this.running?.close();
    await this.database?.drop();
  }

  /** Adds a person through the api, and signs them in. */
  async add(roles: Role | Role[], details: Record<string, unknown> = {}) {
    const number = ++this.added;
    const [role] = [roles].flat();
    const person = {
      name: `Sample ${role!.toLowerCase()} ${number}`,
      email: `person${number}@example.com`,
      ...details,
    };
    await ok(this.root.put('/api/users/add', { ...person, roles: [roles].flat(), password: PASSWORD }));
    return this.signIn(person.email);
  }

  /** Another login, as on another device. */
  async signIn(email: string) {
    const member = await new Member(this.url, email).signIn();
    this.members.push(member);
    return member;
  }

  /** Someone who is not signed in. */
  visitor(headers?: Record<string, string>) {
    return new Client(this.url, headers);
  }

  /** Moves the api's clock, and lets logins and cookies run out as they would. */
  setClock(instant: string | number) {
    this.clockOffset = new Date(instant).getTime() - Date.now();
  }

  /** Moves the api's clock, and keeps everyone signed in who still can be. */
  async travelTo(instant: string | number) {
    const signedIn: Member[] = [];
    for (const member of this.members) {
      if ((await member.get('/api/authentication/access')).status === 200) signedIn.push(member);
    }
    this.setClock(instant);
    for (const member of signedIn) {
      if ((await member.get('/api/authentication/refresh-token')).status !== 200) await member.signIn();
    }
  }

  private async serve(port: string) {
    const { databaseUrl, dataDir } = this.database;
    const env = {
      PORT: port,
      DATA_DIR: dataDir,
      ...(databaseUrl && { DATABASE_URL: databaseUrl }),
      ADMIN_EMAIL: ROOT_EMAIL,
      ADMIN_PASSWORD: PASSWORD,
      ...this.options.env,
    };
    this.running = await serve(readSettings(env, { demo: this.options.demo }), {
      clock: this.now,
      logger: silentLogger,
    });
  }
}

/** For one test, which closes it. */
export function startSchool(options: SchoolOptions = {}) {
  return new School(options).start();
}

/** One school for all the tests of a file or a `describe`. */
export function useSchool(options: SchoolOptions = {}) {
  const school = new School(options);
  beforeAll(async () => void (await school.start()));
  afterAll(() => school.close());
  return school;
}
