format: 1
cases:
  - {name: it fires, expect: match, origin: constructed, text: the till is closed for stocktaking}
  - name: the fixed release
    expect: silent
    origin: constructed
    operators: {shop-operator: 1.3.2}
    logs: {shop/till-0/app: the till is closed for stocktaking}
