format: 1
ignore:
  - subjects: [Node/worker-*]
    reason: These workers are being retired.
  - signature: acm-siteconfig-*
    up_to: warning
    reason: We update ACM next week.
  - id: 3712e904
    reason: Matches nothing.
