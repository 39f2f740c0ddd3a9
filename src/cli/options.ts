/** What every command takes. */
export interface GlobalOptions {
  config?: string;
  trial?: boolean;
}
