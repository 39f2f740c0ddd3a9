/** Numbers, dates and lengths of time in the site's languages. The browser's countdowns use it too. */

export interface Formats {
  number: (value: number) => string;
  /** Of a fraction: 0.25 is 25%. */
  percent: (fraction: number) => string;
  /** In UTC, and says so. The browser restates it in the visitor's zone. */
  dateTime: (unixMs: number) => string;
  /** `3 d 04:05:06`, to the second. */
  clock: (seconds: number) => string;
}

const DAY_SECONDS = 86_400;

function formatsIn(tag: string, daySign: string): Formats {
  const number = new Intl.NumberFormat(tag, { maximumFractionDigits: 2 });
  const percent = new Intl.NumberFormat(tag, { style: 'percent' });
  const dateTime = new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });

  return {
    number: (value) => number.format(value),
    percent: (fraction) => percent.format(fraction),
    dateTime: (unixMs) => `${dateTime.format(unixMs)} UTC`,
    clock(seconds) {
      const whole = Math.max(0, Math.floor(seconds));
      const days = Math.floor(whole / DAY_SECONDS);
      const time = new Date((whole % DAY_SECONDS) * 1000).toISOString().slice(11, 19);
      return days === 0 ? time : `${days}\u00a0${daySign}\u00a0${time}`;
    },
  };
}

/** Made on first use: a process that serves no page never loads the locale data. */
const made: { en?: Formats; uk?: Formats } = {};

export const formats = {
  get en(): Formats {
    return (made.en ??= formatsIn('en-GB', 'd'));
  },
  get uk(): Formats {
    return (made.uk ??= formatsIn('uk', 'д'));
  },
};
