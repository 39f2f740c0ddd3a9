/** One line of `troupe doctor`'s report. A sound one that still has a `fix` is a warning. */
export interface Finding {
  isOk: boolean;
  detail: string;
  fix?: string;
}
