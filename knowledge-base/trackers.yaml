# Where tracker ids lead. `link` is followed by the whole id, or with `number_only` by what comes after its dash.
# An id of any other project is shown without a link, unless the signature gives one.
format: 1
trackers:
  - projects: [BZ]
    link: https://bugzilla.redhat.com/show_bug.cgi?id=
    number_only: true
  - projects: [KCS]
    link: https://access.redhat.com/solutions/
    number_only: true
  - projects: [RHSA, RHBA, RHEA]
    link: https://access.redhat.com/errata/
  - projects: [CVE]
    link: https://access.redhat.com/security/cve/
  - projects: [ACM, AUTH, AUTOSCALE, CNV, CONSOLE, COS, GITOPS, LOG, MCO, MGMT, MON, OADP, OCPBUGS, OCPCLOUD, OCPNODE, RHOAIENG, RUN, SDN]
    link: https://redhat.atlassian.net/browse/
  # Red Hat's Jira before it moved to Jira Cloud. A signature that links there still gets its id from the link.
  - projects: []
    link: https://issues.redhat.com/browse/
