format: 1
id: ssp-restarts-on-tls-profile-change
title: ssp-operator keeps exiting to reload its TLS profile
class: bug
severity: warning
product: virtualization
# ssp-operator 0.16 is in 4.12, and 0.18.3 in 4.14.
affected: ">=4.12 <4.14"
fixed_in: ["4.14.0 inferred"]
match:
  - log: TLSSecurityProfile changed, restarting
    pod: ssp-operator*
    where: >-
      self.count >= 3 || self.pod.containerStatuses().exists(s, (s.restartCount >= 3 || s.isCrashLooping()) && !(s.lastExit().exitCode
      > 0))
cause: >-
  The operator exits with code 0 each time the TLS profile changes. After several exits the kubelet backs off, as it would for a
  crash.
workaround:
  text: Find what keeps changing the TLS profile. The pod should recover once that stops.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }} --previous
  untested: true
fix: Upstream ssp-operator has the fix in v0.18.3.
refs:
  - https://github.com/kubevirt/ssp-operator/pull/640
  - https://github.com/kubevirt/ssp-operator/commit/12b5ca366ae8b8dde0c1c7da740d286bd5e6fefa
source:
  wording: kubevirt/ssp-operator@04a4fcc01e:controllers/ssp_controller.go
  introduced_by:
    - kubevirt/ssp-operator@a0d2456f81
    - kubevirt/ssp-operator@1df5bd569a
  fixed_by:
    - kubevirt/ssp-operator@4fa97324e1
    - kubevirt/ssp-operator@12b5ca366a
