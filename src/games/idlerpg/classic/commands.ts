/** `troupe import irpg` and `troupe export irpg`. */
import { resolve } from 'node:path';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import type { App } from '../../../platform/app.ts';
import type { Progress } from '../../../platform/terminal/progress.ts';
import { Problem } from '../../../runtime/problem.ts';
import { realms } from '../settings/index.ts';
import { MAIN_REALM, REALM_ID } from '../settings/realms.ts';
import { planConfig, writeConfig } from './config-file.ts';
import { exportLines } from './export.ts';
import { moveCharacters, movePasts, moveScenery, planMove, type Policy } from './move.ts';
import { describeImport, type Outcome } from './report.ts';
import type { Source } from './source.ts';

export interface ImportOptions {
  realm?: string;
  policy: Policy;
  isDryRun: boolean;
  configPath: string;
  showProgress: (total: number) => Progress;
}

function chooseRealm({ config }: App, named: string | undefined): string {
  const configured = Object.keys(realms.of(config));
  if (named === undefined && configured.length > 1) {
    throw new Problem(`Say which realm, with --realm: ${configured.join(', ')}.`);
  }
  const id = named ?? configured[0] ?? MAIN_REALM;
  if (!REALM_ID.test(id))
    throw new Problem("A realm's id is up to 32 small Latin letters, digits, - or _, a letter first.");
  return id;
}

/** Returns the report. */
export async function importRealm(app: App, source: Source, options: ImportOptions): Promise<string> {
  const realmId = chooseRealm(app, options.realm);
  const world = app.runtime.world(idlerpg, realmId);
  const plan = await planMove(world, source, options.policy);
  const config = source.realm && planConfig(resolve(options.configPath), realmId, source.realm);
  const outcome: Outcome = {
    realmId,
    isDryRun: options.isDryRun,
    source,
    plan,
    config,
    pasts: source.pasts.size,
  };
  if (options.isDryRun) return describeImport(outcome);

  if (config) writeConfig(config);
  const progress = options.showProgress(plan.veterans.length);
  outcome.plan = await moveCharacters(world, plan, (done) => progress.update(done)).finally(() =>
    progress.finish(),
  );
  outcome.pasts = await movePasts(world, source);
  if (source.litter.length > 0 || source.quest) outcome.scenery = await moveScenery(world, source);
  return describeImport(outcome);
}

/** One reading of the whole realm, so that an item which changes hands meanwhile is written once. */
export async function exportRealm(app: App, named: string | undefined): Promise<string> {
  const realmId = chooseRealm(app, named);
  const lines = await app.runtime.world(idlerpg, realmId).read(({ view, nowMs }) => exportLines(view, nowMs));
  if (lines.length === 1) throw new Problem(`Realm ${realmId} has no players to export.`);
  return `${lines.join('\n')}\n`;
}
