format: 1
id: noise-dns-operator-setlogger
title: The DNS operator warns that its logger was not set
class: noise
severity: info
product: openshift
match:
  - log: log.SetLogger(...) was never called
    namespace: openshift-dns-operator
    pod: dns-operator*
    generic: true
group_by: cluster
cause: >-
  A library prints this warning, with a stack trace, when no logger is configured for it. It is not a crash, and DNS is not
  affected. The 4.14 release notes list it as fixed.
refs:
  - OCPBUGS-14395
  - >-
    https://github.com/openshift/openshift-docs/blob/0203acc386aa7ed0a627f768ca04293f72371a99/release_notes/ocp-4-14-release-notes.adoc
