import type { Service } from '../runtime/service.ts';
import type { Log } from './log.ts';

/** Services that stop in the reverse of the order they started in, each whatever became of the one before. */
export class Services implements Service {
  readonly #started: Service[] = [];
  readonly #log: Log;
  #stopped: Promise<void> | undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  add<S extends Service>(service: S): S {
    this.#started.push(service);
    return service;
  }

  stop(): Promise<void> {
    return (this.#stopped ??= this.#stopAll());
  }

  async #stopAll(): Promise<void> {
    for (let service = this.#started.pop(); service; service = this.#started.pop()) {
      try {
        await service.stop();
      } catch (err) {
        this.#log.error({ err }, 'Something did not stop cleanly');
      }
    }
  }
}
