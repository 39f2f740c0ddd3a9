import { createContext } from 'preact';

/** What a message needs of the server around it. */
export interface ServerNames {
  /** Of users, roles and channels, by id. */
  names: Record<string, string>;
  openChannel: (channelId: string) => void;
}

export const ServerNamesContext = createContext<ServerNames>({ names: {}, openChannel: () => {} });
