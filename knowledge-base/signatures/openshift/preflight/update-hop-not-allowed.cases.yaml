format: 1
cases:
  - name: two minor releases at once
    expect: match
    origin: constructed
    version: 4.14.9
    target: "4.16.3"
    mentions: skips a minor
    update: blocked
  - name: an older stream
    expect: match
    origin: constructed
    version: 4.14.9
    target: "4.13.30"
    mentions: is a downgrade
  - name: an older patch
    expect: match
    origin: constructed
    version: 4.14.10
    target: "4.14.9"
    mentions: is a downgrade
  - name: the same release
    expect: match
    origin: constructed
    version: 4.14.9
    target: "4.14.9"
    mentions: changes nothing
  - name: the next stream, with a lower patch number
    expect: silent
    origin: constructed
    version: 4.14.9
    target: "4.15.2"
  - name: from 4.22 to 5.0
    expect: silent
    origin: constructed
    version: 4.22.9
    target: "5.0.1"
