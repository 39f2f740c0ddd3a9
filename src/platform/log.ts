import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

export type Log = Logger;

export interface LogOptions {
  level: LevelWithSilent;
  /** `auto` is pretty on a terminal and JSON anywhere else. */
  format?: 'auto' | 'pretty' | 'json';
  /** Struck out wherever they appear, such as inside a library's error message. */
  secrets?: string[];
  /** Standard error by default, which leaves standard output to a command's result. */
  destination?: DestinationStream;
}

const HIDDEN = '[hidden]';
const SECRET_FIELDS = ['secret', 'password', 'token', 'authorization', 'cookie'];
/** A shorter secret is as likely to be an ordinary word or number in the line. */
const MIN_SECRET_LENGTH = 8;

export const silentLog: Log = pino({ level: 'silent' });

export async function openLog(options: LogOptions): Promise<Log> {
  const { level, format = 'auto', secrets = [] } = options;
  const destination = options.destination ?? process.stderr;
  const isPretty = format === 'auto' ? process.stderr.isTTY : format === 'pretty';
  const render = isPretty ? await prettifier() : (line: string): string => line;
  const needles = secrets
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .map((secret) => JSON.stringify(secret).slice(1, -1));
  const conceal = (line: string): string =>
    needles.reduce((text, needle) => text.replaceAll(needle, HIDDEN), line);

  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: pino.stdSerializers.err, error: pino.stdSerializers.err },
      redact: {
        paths: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`, `*.*.${field}`]),
        censor: HIDDEN,
      },
    },
    { write: (line) => destination.write(render(conceal(line))) },
  );
}

async function prettifier(): Promise<(line: string) => string> {
  const { prettyFactory } = await import('pino-pretty');
  return prettyFactory({ ignore: 'pid,hostname', singleLine: true, translateTime: 'SYS:HH:MM:ss' });
}
