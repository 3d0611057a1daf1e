import { pino, type Logger } from 'pino';
import pretty from 'pino-pretty';

// PostgreSQL's errors quote the values of the failing row, and pg attaches the connection with its password.
const SECRET_PATHS = [
  ...['password', 'token', 'cookie', 'authorization'].flatMap((key) => [key, `*.${key}`, `*.headers.${key}`]),
  'err.detail',
  'err.where',
  'err.client',
];

/** JSON lines for a log collector, and readable lines on a terminal. */
export function createLogger(level: string): Logger {
  const options = { level, redact: SECRET_PATHS };
  if (!process.stdout.isTTY) return pino(options, process.stdout);
  return pino(
    options,
    pretty({ ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss', singleLine: true, sync: true }),
  );
}
