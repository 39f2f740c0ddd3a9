# Alert rules for Prometheus, for a scrape job named troupe. See "Metrics" in docs/operating.md.
groups:
  - name: troupe
    rules:
      - alert: TroupeDown
        expr: up{job="troupe"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} does not answer, or refuses the OPS_TOKEN.'

      - alert: TroupeNotReady
        expr: troupe_ready == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.part }} is unwell on {{ $labels.instance }}. /readyz tells an operator why.'

      - alert: TroupeTimersOverdue
        expr: max by (game) (troupe_timer_overdue_seconds) > 30
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Timers of {{ $labels.game }} do not fire. See that a process holds each realm, and that one has the jobs role.'

      - alert: TroupeDeliveriesStuck
        expr: max by (game) (troupe_stuck_deliveries) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'Deliveries of {{ $labels.game }} are not being made. Run troupe doctor.'

      - alert: TroupeTurnsFailing
        expr: sum by (game) (increase(troupe_failed_turns_total[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: 'A turn of {{ $labels.game }} threw, and was dropped. The console lists it.'

      - alert: TroupeTurnsQueueing
        expr: troupe_turn_backlog > 1000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} does not keep up with {{ $labels.game }}.'

      - alert: TroupeCommitsSlow
        expr: histogram_quantile(0.99, sum by (game, le) (rate(troupe_commit_duration_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Commits of {{ $labels.game }} are slow. Look at Redis's disk."

      - alert: TroupeUnknownWorlds
        expr: max(troupe_unknown_worlds) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Redis holds worlds of a game that this release does not have.'

      - alert: TroupeBackupsFailing
        expr: max(troupe_backups_failing) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'The last scheduled backup failed. Run troupe doctor.'

      # Twice the default BACKUP_EVERY_HOURS. A server that has never made a backup reports 0.
      - alert: TroupeBackupOld
        expr: time() - (max(troupe_last_good_backup_timestamp_seconds) > 0) > 2 * 24 * 3600
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'The last good backup is over two days old.'
