format: 1
cases:
  - name: the proxy's only CA has expired
    expect: match
    origin: constructed
    objects:
      - {kind: Proxy.config.openshift.io, name: cluster, spec: {trustedCA: {name: corporate-ca}}}
      - kind: ConfigMap
        name: openshift-config/corporate-ca
        data:
          ca-bundle.crt: |
            -----BEGIN CERTIFICATE-----
            MIHmMIGZoAMCAQICAQEwBQYDK2VwMB0xGzAZBgNVBAMMEiouYXBwcy5leGFtcGxl
            LmNvbTAeFw0yNDA1MzAwMDAwMDBaFw0yNTA1MzAwMDAwMDBaMB0xGzAZBgNVBAMM
            EiouYXBwcy5leGFtcGxlLmNvbTAqMAUGAytlcAMhAAUKa3xXJCWM1FW8YSX/K8Ap
            prAQLcNsuf0UIDJX0kuaMAUGAytlcANBAPg7F/gXnE8c4HVxi+8Umo4I7aZ131PJ
            lDkILKIdq0zWDs4sahfVPrq4orHHwPhUz5Xjm79MWTQw9fKibJxrYQY=
            -----END CERTIFICATE-----
    severity: warning
  - name: a rotated-out CA lies beside its successor
    expect: silent
    origin: constructed
    objects:
      - kind: ConfigMap
        name: openshift-config/corporate-ca
        data:
          ca-bundle.crt: |
            -----BEGIN CERTIFICATE-----
            MIHmMIGZoAMCAQICAQEwBQYDK2VwMB0xGzAZBgNVBAMMEiouYXBwcy5leGFtcGxl
            LmNvbTAeFw0yNDA1MzAwMDAwMDBaFw0yNTA1MzAwMDAwMDBaMB0xGzAZBgNVBAMM
            EiouYXBwcy5leGFtcGxlLmNvbTAqMAUGAytlcAMhAAUKa3xXJCWM1FW8YSX/K8Ap
            prAQLcNsuf0UIDJX0kuaMAUGAytlcANBAPg7F/gXnE8c4HVxi+8Umo4I7aZ131PJ
            lDkILKIdq0zWDs4sahfVPrq4orHHwPhUz5Xjm79MWTQw9fKibJxrYQY=
            -----END CERTIFICATE-----
            -----BEGIN CERTIFICATE-----
            MIHmMIGZoAMCAQICAQEwBQYDK2VwMB0xGzAZBgNVBAMMEiouYXBwcy5leGFtcGxl
            LmNvbTAeFw0yNTAxMDEwMDAwMDBaFw0yNjAxMDEwMDAwMDBaMB0xGzAZBgNVBAMM
            EiouYXBwcy5leGFtcGxlLmNvbTAqMAUGAytlcAMhABrQoJMFeuacNv7lUITeoYNt
            SV2eo/L3o2rDAGFCBWU1MAUGAytlcANBADF/b7+KDg9x1sL+Ei1RTFS55ehjreMr
            8PUiMe61Y5340SxNt/g+6SuHGDXMmUfkEeG4rs7mg9U+NvRe1XXAeQo=
            -----END CERTIFICATE-----
