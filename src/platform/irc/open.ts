import type { Service } from '../../runtime/service.ts';
import type { App } from '../app.ts';
import type { Listener } from './listener.ts';
import { Network } from './network.ts';
import type { IrcSettings } from './settings.ts';

/** A listener whose handlers may be async. Nothing waits for one, and its failure is logged. */
export type IrcHandlers = {
  [Name in Exclude<keyof Listener, 'backpressure'>]?: (
    ...args: Parameters<Required<Listener>[Name]>
  ) => unknown;
};

export interface IrcBot extends Service, Pick<Network, 'say'> {}

/** Keeps a bot in its channel until it is stopped, and shows it in /readyz as `irc:NAME`. */
export function openIrc(app: App, name: string, settings: IrcSettings, handlers: IrcHandlers): IrcBot {
  const log = app.log.child({ bot: name });
  const logged =
    (handler: (...args: never[]) => unknown) =>
    async (...args: never[]): Promise<void> => {
      try {
        await handler(...args);
      } catch (err) {
        log.error({ err }, 'An IRC event could not be handled');
      }
    };

  const network = new Network({ settings, log });
  network.start(
    Object.fromEntries(Object.entries(handlers).map(([event, handler]) => [event, logged(handler)])),
  );
  const removeCheck = app.health.add(`irc:${name}`, () => network.condition);
  return {
    say: (text, subject) => network.say(text, subject),
    stop: () => network.stop().finally(removeCheck),
  };
}
