format: 1
cases:
  - name: the wildcard is one level too high
    expect: match
    origin: constructed
    objects:
      - kind: IngressController.operator.openshift.io
        name: openshift-ingress-operator/default
        spec: {defaultCertificate: {name: custom}}
        status: {domain: apps.shop.example.com}
      - kind: Secret
        name: openshift-ingress/custom
        data:
          tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJXRENDQVFxZ0F3SUJBZ0lVR3hDZVM0VUJvdTNWWkhIc2tsL1k4L2FoUE40d0JRWURLMlZ3TUJJeEVEQU8KQmdOVkJBTU1CMlY0WVcxd2JHVXdIaGNOTWpZeE1qSTFNVE14T0RBeVdoY05Nell4TWpJeU1UTXhPREF5V2pBUwpNUkF3RGdZRFZRUUREQWRsZUdGdGNHeGxNQ293QlFZREsyVndBeUVBU2pDZU54VThBd1BKcXBYUVY2cUU4Sk9PCnZvQm1EQzRNZnRrYUNyclpSUm1qY2pCd01CMEdBMVVkRGdRV0JCU09ac3A5cXBFR0x4YUdabjJBRjA5R0UrczIKUXpBZkJnTlZIU01FR0RBV2dCU09ac3A5cXBFR0x4YUdabjJBRjA5R0UrczJRekFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWRFUVFXTUJTQ0Vpb3VjMmh2Y0M1bGVHRnRjR3hsTG1OdmJUQUZCZ01yWlhBRFFRRHY2L3FlCkwydGoyL1RtbldROUVCK2dydk80YnBXZklBTTEvSmJ4amwyY1I3Qkx5Y1oyN3FIZmEwSDZnK2dsNG56YkFoVy8KZk1udnN2b2VFRGdHVENjSAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    mentions: '*.shop.example.com'
  - name: it covers the domain
    expect: silent
    origin: constructed
    objects:
      - kind: IngressController.operator.openshift.io
        name: openshift-ingress-operator/default
        spec: {defaultCertificate: {name: custom}}
        status: {domain: apps.shop.example.com}
      - kind: Secret
        name: openshift-ingress/custom
        data:
          tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJYVENDQVErZ0F3SUJBZ0lVV2lkc0pzMVFndkhtWWRUNlpEWGNGUFNiSzAwd0JRWURLMlZ3TUJJeEVEQU8KQmdOVkJBTU1CMlY0WVcxd2JHVXdIaGNOTWpZeE1qSTFNVE14T0RBeVdoY05Nell4TWpJeU1UTXhPREF5V2pBUwpNUkF3RGdZRFZRUUREQWRsZUdGdGNHeGxNQ293QlFZREsyVndBeUVBYkc3QmRqVmZOVnJHalBLRjNucTFFM3NZClZlOWhydnNLR0xqTXQxOVV5Um1qZHpCMU1CMEdBMVVkRGdRV0JCVFRrZkJ0ZHNTUEJYeGdDcTExYnhOamtwWW4KcXpBZkJnTlZIU01FR0RBV2dCVFRrZkJ0ZHNTUEJYeGdDcTExYnhOamtwWW5xekFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUNJR0ExVWRFUVFiTUJtQ0Z5b3VZWEJ3Y3k1emFHOXdMbVY0WVcxd2JHVXVZMjl0TUFVR0F5dGxjQU5CCkFKdGhaN1lTbldWOEVnT0tXMVpsQ05OVnhtei8wTk9rYTFabDVSOVBpdzVlUTMwUWNMWkJtZTA3TEYxMnRGZlcKdDA0RkpGeVYxUmZHazlFL1kyTkk3UUU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
