# The least that Prometheus needs. `lineside tokens add prometheus --role viewer` prints the token.
rule_files: [alerts.yml]

scrape_configs:
  - job_name: lineside
    scrape_interval: 15s
    authorization: { credentials_file: lineside.token }
    # One web process is enough: each gives the figures of the whole stack.
    static_configs: [{ targets: ["127.0.0.1:8470"] }]
