import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { probeRoutes } from '../../src/ops/probes.ts';
import { findProgram } from '../../src/platform/setup/programs.ts';
import { openTestApp } from '../support/app.ts';
import { startRedis } from '../support/redis.ts';
import { scratchDir } from '../support/scratch.ts';
import { PROMTOOL } from './prometheus.ts';

const RULES = resolve('deploy/prometheus-alerts.yml');
const alerts = parse(readFileSync(RULES, 'utf8')).groups.flatMap(({ rules }) => rules);
const { panels } = JSON.parse(readFileSync('deploy/grafana-dashboard.json', 'utf8'));

/** What each alert is about: the served series that go wrong, and their values, a minute apart for two hours. */
const TROUBLES = {
  TroupeDown: [/^up/, '0x120'],
  TroupeNotReady: [/^troupe_ready.*redis/, '0x120'],
  TroupeTimersOverdue: [/^troupe_timer_overdue_seconds.*civ/, '0+60x120'],
  TroupeDeliveriesStuck: [/^troupe_stuck_deliveries.*civ/, '1x120'],
  TroupeTurnsFailing: [/^troupe_failed_turns_total.*idlerpg/, '0x110 1x10'],
  TroupeTurnsQueueing: [/^troupe_turn_backlog.*idlerpg/, '5000x120'],
  TroupeCommitsSlow: [/^troupe_commit_duration_seconds_bucket.*le="(1|5|\+Inf)".*civ/, '0+10x120'],
  TroupeUnknownWorlds: [/^troupe_unknown_worlds/, '1x120'],
  TroupeBackupsFailing: [/^troupe_backups_failing/, '1x120'],
} as const;

const BACKED_UP = [/^troupe_last_good_backup/, '1x120'] as const;

/** A healthy Troupe's real `/metrics`, as Prometheus labels them. */
let served: { series: string; value: string }[];

async function scrape() {
  const redis = await startRedis();
  const app = await openTestApp({ REDIS_URL: redis.url, OPS_TOKEN: 'sesame' });
  const response = await probeRoutes(app).request('/metrics', {
    headers: { Authorization: 'Bearer sesame' },
  });
  const text = await response.text();
  await app.close();
  await redis.stop();
  return [...`${text}\nup 1`.matchAll(/^(\w+)(?:{(.+)})? ([\d.]+)$/gm)].map(([, name, labels, value]) => ({
    series: `${name}{${labels ? `${labels},` : ''}job="troupe",instance="here"}`,
    value,
  }));
}

function promtool(...args: string[]) {
  const { status, stdout, stderr, error } = spawnSync('promtool', args, { encoding: 'utf8' });
  expect(status, `${error?.message ?? ''}${stdout}${stderr}`).toBe(0);
}

/** Each query has to give 1 at the end of 120 intervals. */
function expectTrue(queries: string[], [pattern, values]: readonly [RegExp, string], intervalMinutes = 1) {
  const file = join(scratchDir(), 'test.yml');
  const input_series = served.map(({ series, value }) => ({
    series,
    values: pattern.test(series) ? values : `${value}x120`,
  }));
  const promql_expr_test = queries.map((expr) => ({
    expr,
    eval_time: `${120 * intervalMinutes}m`,
    exp_samples: [{ labels: '{}', value: 1 }],
  }));
  const interval = `${intervalMinutes}m`;
  const tests = [{ interval, input_series, promql_expr_test }];
  writeFileSync(file, stringify({ rule_files: [RULES], evaluation_interval: interval, tests }));
  promtool('test', 'rules', file);
}

const firesAlone = (alert: string) => [
  'count(ALERTS)',
  `count(ALERTS{alertname="${alert}",alertstate="firing"})`,
];

describe.runIf(process.env.CI ?? findProgram(PROMTOOL))('with promtool', () => {
  beforeAll(async () => {
    served = await scrape();
  });

  test('the rules are valid, and each is tried below', () => {
    promtool('check', 'rules', '--lint-fatal', RULES);
    expect(alerts.map(({ alert }) => alert)).toEqual([...Object.keys(TROUBLES), 'TroupeBackupOld']);
  });

  test('a healthy server raises no alert, though it has made no backup for days', () => {
    expectTrue(['absent(ALERTS)'], [/^up/, '1x120'], 30);
  });

  test.each(Object.entries(TROUBLES))('%s fires alone', (alert, trouble) => {
    expectTrue(firesAlone(alert), trouble);
  });

  test('a backup is old after two days', () => {
    expectTrue(['absent(ALERTS)'], BACKED_UP, 23);
    expectTrue(firesAlone('TroupeBackupOld'), BACKED_UP, 25);
  });

  test('each query of the dashboard finds series, with the labels of its legend', () => {
    const queries = panels
      .flatMap(({ targets }) => targets)
      .flatMap(({ expr, legendFormat = '' }) => {
        const query = expr.replaceAll('$__rate_interval', '5m');
        const labels = [...legendFormat.matchAll(/{{(\w+)}}/g)].map(([, label]) => label);
        return [
          `count(${query}) > bool 0`,
          ...labels.map((label) => `group((${query}) unless on (${label}) vector(0))`),
        ];
      });
    expectTrue(queries, BACKED_UP);
  });
});
