import { createContext } from 'preact';

/** What a message needs of the server around it. */
export interface Surroundings {
  /** Of users, roles and channels, by id. */
  names: Record<string, string>;
  openChannel: (channelId: string) => void;
}

export const SurroundingsContext = createContext<Surroundings>({ names: {}, openChannel: () => {} });
