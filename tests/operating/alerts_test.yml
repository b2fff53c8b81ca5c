rule_files: [../../infra/monitoring/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="lineside"}', values: 1x60 }
      - { series: lineside_ready, values: 1x20 0 0 1x17 0x20 }
      - { series: 'lineside_failed_frames{camera="long ago"}', values: 7x60 }
      - { series: 'lineside_failed_frames{camera="now"}', values: 0x40 1x20 }
      - { series: 'lineside_failed_frames{camera="new"}', values: _x45 3x15 }
      - { series: 'lineside_oldest_live_frame_seconds{camera="now", queue="rails.detect"}', values: 0x30 0+10x30 }
    promql_expr_test:
      # Neither a restart nor an old failure calls anybody.
      - { expr: 'ALERTS{alertstate="firing"}', eval_time: 22m, exp_samples: [] }
      - expr: count by (alertname, camera) (ALERTS{alertstate="firing"})
        eval_time: 50m
        exp_samples:
          - { labels: '{alertname="LinesideNotReady"}', value: 1 }
          - { labels: '{alertname="LinesideFramesFailing", camera="now"}', value: 1 }
          - { labels: '{alertname="LinesideFramesFailing", camera="new"}', value: 1 }
          - { labels: '{alertname="LinesideCameraBehind", camera="now"}', value: 1 }
      - expr: count by (alertname) (ALERTS{alertstate="firing", severity="critical"})
        eval_time: 70m
        exp_samples: [{ labels: '{alertname="LinesideDown"}', value: 1 }]
