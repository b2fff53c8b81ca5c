# Alerts about Lineside itself. A silent or blinded camera is one of its own alarms, and is not repeated here.
groups:
  - name: lineside
    rules:
      - alert: LinesideDown
        expr: up{job="lineside"} == 0 or absent(up{job="lineside"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "Lineside gives no metrics."
          description: "The web process or PostgreSQL is down, or the token was revoked. Run `lineside doctor`."

      - alert: LinesideNotReady
        expr: lineside_ready == 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "Frames are not being processed, or events are not going out."
          description: "`lineside status` names the cause."

      - alert: LinesideRedisDown
        expr: lineside_redis_up == 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "Redis does not answer."
          description: "Start it. Nothing that has a receipt is lost."

      - alert: LinesideServiceIdle
        expr: lineside_service_working == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "The {{ $labels.service }} makes no progress."
          description: "Read its log, and restart it."

      - alert: LinesideQueueStalled
        expr: lineside_queue_stalled == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.queue }} finishes nothing, though work waits."
          description: "Start a worker for it, or see whether a frame root is away."

      - alert: LinesideWorkerStuck
        expr: lineside_worker_stuck == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.node }} is alive but takes no work."
          description: "Restart it."

      - alert: LinesideModelHalted
        expr: lineside_halted_models > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "A model crashes on every frame."
          description: "`lineside status` names the worker and the cause. Its frames wait, and none is lost."

      - alert: LinesideCameraBehind
        expr: max by (job, instance, camera) (lineside_oldest_live_frame_seconds{camera!=""}) > 60
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Frames of {{ $labels.camera }} wait {{ $value | humanizeDuration }}."
          description: "Add workers to the queue that `lineside status` shows with the oldest frame."

      - alert: LinesideFramesFailing
        expr: >
          lineside_failed_frames - min_over_time(lineside_failed_frames[15m]) > 0
          or (lineside_failed_frames > 0 unless lineside_failed_frames offset 15m)
        labels: { severity: warning }
        annotations:
          summary: "Frames of {{ $labels.camera }} have failed."
          description: "See `lineside failed list`, mend the cause, and run `lineside failed retry`."

      - alert: LinesideMessagesRefused
        expr: lineside_refused_messages > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "A gateway's messages are being refused."
          description: "`lineside status` gives the latest reason."

      - alert: LinesideConfigurationRefused
        expr: lineside_config_refused == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "The changed lineside.toml was refused, and would stop the next start."
          description: "`lineside status` names the fault in it."

      - alert: LinesideSubscriberBehind
        expr: lineside_subscriber_lag_seconds > 300
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.subscriber }} is {{ $value | humanizeDuration }} behind on its events."
          description: "See `lineside subscribers`."

      - alert: LinesideDeadLetters
        expr: lineside_subscriber_dead_letters > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.subscriber }} has refused events for good."
          description: "See `lineside subscribers dead`."

      - alert: LinesideNoRoom
        expr: lineside_room_stops > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "Frames are slowed or refused, because a disk is nearly full."
          description: "Make room. `lineside retention` shows what takes it."

      - alert: LinesideRetentionStopped
        expr: lineside_retention_idle_seconds > 600
        labels: { severity: warning }
        annotations:
          summary: "Retention has stopped, so nothing expires."
          description: "Read its log, and start it."
