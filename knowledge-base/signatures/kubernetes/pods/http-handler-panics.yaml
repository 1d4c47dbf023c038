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
  Go's HTTP server survives a panic in a handler, so the pod stays ready, but each such request gets no answer. It is a defect of
  the program: {{ log.text.extract('panic serving \\S+ (.+)').orValue('see the log.') }}
workaround:
  text: The stack below that line names the handler. Search the product's tracker for its first frames.
  commands: oc logs {{ log.pod.name }} -c {{ log.container }} -n {{ log.namespace }}
