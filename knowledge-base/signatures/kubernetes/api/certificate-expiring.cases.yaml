format: 1
cases:
  - name: four days of a year are left
    expect: match
    update: at-risk
    origin: constructed
    objects:
      - kind: Secret
        name: shop/tls
        data:
          tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSG1NSUdab0FNQ0FRSUNBUUV3QlFZREsyVndNQjB4R3pBWkJnTlZCQU1NRWlvdVlYQndjeTVsZUdGdGNHeGwKTG1OdmJUQWVGdzB5TkRBMk1EVXdNREF3TURCYUZ3MHlOVEEyTURVd01EQXdNREJhTUIweEd6QVpCZ05WQkFNTQpFaW91WVhCd2N5NWxlR0Z0Y0d4bExtTnZiVEFxTUFVR0F5dGxjQU1oQUtZWUNIQWRPdGM3bDV5WDMraDRhR2tzCmhxQTJTeFo3dFdwcVN5QUphR0pUTUFVR0F5dGxjQU5CQU5lQjBmRFB6SE4xcUJCb0NPSmpqby9nWWQzRzJYZkwKaEFtaE12dmtOUHNUTmQ3OXVrUituT2hrRTN2ZlAvRFNKeHdGZXZOS2JYazVRaTc2YnhHTGNnND0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      - kind: Pod
        name: shop/cart-0
        spec:
          volumes:
          - secret: {secretName: tls}
        status:
          phase: Running
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: 2d ago}
    severity: warning
  - name: months are left
    expect: silent
    origin: constructed
    objects:
      - kind: Secret
        name: shop/tls
        data:
          tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSG1NSUdab0FNQ0FRSUNBUUV3QlFZREsyVndNQjB4R3pBWkJnTlZCQU1NRWlvdVlYQndjeTVsZUdGdGNHeGwKTG1OdmJUQWVGdzB5TlRBeE1ERXdNREF3TURCYUZ3MHlOakF4TURFd01EQXdNREJhTUIweEd6QVpCZ05WQkFNTQpFaW91WVhCd2N5NWxlR0Z0Y0d4bExtTnZiVEFxTUFVR0F5dGxjQU1oQUJyUW9KTUZldWFjTnY3bFVJVGVvWU50ClNWMmVvL0wzbzJyREFHRkNCV1UxTUFVR0F5dGxjQU5CQURGL2I3K0tEZzl4MXNMK0VpMVJURlM1NWVoanJlTXIKOFBVaU1lNjFZNTM0MFN4TnQvZys2U3VIR0RYTW1VZmtFZUc0cnM3bWc5VStOdlJlMVhYQWVRbz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  - name: two weeks of a month are left
    expect: silent
    origin: constructed
    objects:
      - kind: Secret
        name: shop/tls
        data:
          tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSG1NSUdab0FNQ0FRSUNBUUV3QlFZREsyVndNQjB4R3pBWkJnTlZCQU1NRWlvdVlYQndjeTVsZUdGdGNHeGwKTG1OdmJUQWVGdzB5TlRBMU1UVXdNREF3TURCYUZ3MHlOVEEyTVRRd01EQXdNREJhTUIweEd6QVpCZ05WQkFNTQpFaW91WVhCd2N5NWxlR0Z0Y0d4bExtTnZiVEFxTUFVR0F5dGxjQU1oQUl6NDVsdEFhajNwVFI0aWVZSlBkeGpRClEvMUVycU83MndaOGRycjNMR3RFTUFVR0F5dGxjQU5CQUxSVXNiVDhuY3REcWFNYVNwblJPaHdFU2FVb0NxYVQKNUxRZTFxUk1JblhodUFHVzMzcFViQlV6R0p2YU80UmpVZWVFbTJtdXRweVB6R3kwQ1V5Mmx3QT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
