import { Problem } from './problem.ts';

export class WorldBusyError extends Problem {
  override name = 'WorldBusyError';

  constructor(worldId: string) {
    super(`Too many events are waiting in ${worldId}. Is Redis slow or away?`);
  }
}

export class LeaseLostError extends Problem {
  override name = 'LeaseLostError';

  constructor(worldId: string) {
    super(`This process no longer holds ${worldId}.`);
  }
}

export class ClosedError extends Problem {
  override name = 'ClosedError';

  constructor() {
    super('Troupe stopped before Redis confirmed this.');
  }
}

export class NewerDataError extends Problem {
  override name = 'NewerDataError';

  constructor(what: string, found: number, known: number) {
    super(
      `${what} is at version ${found}, and this release of Troupe reads up to ${known}. Nothing was changed. ` +
        'Upgrade Troupe, or restore the backup that was made before the upgrade.',
    );
  }
}

export class DamagedRecordError extends Problem {
  override name = 'DamagedRecordError';

  constructor(key: string, fault: string) {
    super(`The stored ${key} cannot be read: ${fault}. Run "troupe doctor".`);
  }
}

export class DeliveryGivenUpError extends Problem {
  override name = 'DeliveryGivenUpError';

  constructor(reason: string) {
    super(`A delivery was too old to try again, and is given up: ${reason}`);
  }
}

/** Not a Problem: it fails one actor's turn, and the timers of the rest go on. */
export class UnknownTimerError extends RangeError {
  constructor(address: string, timerId: string) {
    super(`${address} has a timer, ${timerId}, that its machine does not know`);
  }
}
