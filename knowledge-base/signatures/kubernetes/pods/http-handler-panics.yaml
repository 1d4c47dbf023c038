format: 1
id: http-handler-panics
title: "{{ log.pod.workloadName() }} panics while it serves requests"
summary: A Go server panics while it serves requests
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  - log: ["http: panic serving", "http2: panic serving"]
    # A handler panics with this on purpose, to drop a request that has timed out.
    where: has(self.pod) && !self.text.matches('abort Handler|killing connection/stream')
fresh: 1h
info_if: log.count < 3 || age(log.last) > duration('3h')
cause: >-
  A Go HTTP server keeps running after a panic in a handler. The pod stays ready, but each such request gets no response. This
  is a bug in the program: {{ log.text.extract('panic serving \\S+ (.+)').orValue('see the log.') }}
workaround:
  text: >-
    The stack trace after that log line shows the handler. Search the product's bug tracker for the first lines of the stack
    trace.
  commands: oc logs {{ log.pod.name }} -c {{ log.container }} -n {{ log.namespace }}
