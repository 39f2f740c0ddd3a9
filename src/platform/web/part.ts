import type { Hono } from 'hono';
import type { JSX } from 'hono/jsx/jsx-runtime';

/** Pages that are served behind the site's headers, limits and error pages. */
export interface SitePart {
  routes: Hono;
  /** The paths that take an upload, and set a size limit of their own. */
  uploads?: RegExp;
  /** The paths that have something to say while Redis is away, and mind their own waiting. */
  withoutRedis?: RegExp;
  /** Its cards on the home page, and the stylesheets that they need. */
  home?: { cards(): Promise<JSX.Element[]>; assets?: string[] };
  /** Its section of the privacy page: what it keeps, and how to have that erased. */
  Privacy?: () => JSX.Element;
  /** Called as the site starts, to load what a first visitor would otherwise wait for. */
  preload?(): Promise<void>;
}
