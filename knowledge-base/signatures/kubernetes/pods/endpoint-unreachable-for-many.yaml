format: 1
id: endpoint-unreachable-for-many
title: Several workloads cannot reach {{ endpoint }}
summary: Several workloads cannot reach the same endpoint
class: environment
severity: warning
product: kubernetes
confidence: likely
match:
  - any:
      - all:
          - object: Pod
            where: self.isLive() && !self.isTrue('Ready')
          - each: pod.containerStatuses()
            where: self.isCrashLooping()
          - let:
              words: lastWords(pod, item.name)
              said: words.text
              began: pod.crashingSince(item)
      - all:
          - object: ClusterOperator.config.openshift.io
            condition: [Degraded=True, Available=False]
          # A route's host points at ingress, which has relations of its own.
          - let:
              said: message
              began: condition.lastTransitionTime
            where: "!said.contains('.apps.')"
  - let:
      endpoint: >-
        said.extract('lookup ([A-Za-z0-9.-]+)(?: on \\S+)?: no such host|dial tcp (\\S+:[0-9]+): (?:connect: (?:connection refused|no route to host|network is unreachable|connection timed out)|i/o timeout)')
    where: has(endpoint) && !endpoint.matches('^(127\\.|localhost|\\[::1\\]|0\\.0\\.0\\.0)')
group_by: "{{ endpoint }}"
at_least: 2
since: began
show: words
follows: mentions
cause: >-
  They all fail to connect to the same address. So the problem is at that address or on the network path to it, and not in each
  workload.
workaround:
  text: Find out which service should respond at {{ endpoint }}, and test the connection from a pod. Check DNS, network policies and firewalls.
