/** Command-line options of the league's import and export. Light, since every command loads it. */
import { InvalidArgumentError, Option } from 'commander';
import { isTimeZone } from '../../../../machines/civ/rules/time-zones.ts';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export function guildOption(): Option {
  return new Option('--guild <id>', "the Discord server's id").makeOptionMandatory().argParser((id) => {
    if (/^\d{1,20}$/.test(id)) return id;
    throw new InvalidArgumentError(
      "A server's id is a number: right-click the server and choose Copy Server ID.",
    );
  });
}

export function timeZoneOption(): Option {
  return new Option('--time-zone <name>', "of times that name none (default: the server's)").argParser(
    (name) => {
      if (isTimeZone(name)) return name;
      throw new InvalidArgumentError('A time zone is a name such as Europe/Kyiv.');
    },
  );
}
