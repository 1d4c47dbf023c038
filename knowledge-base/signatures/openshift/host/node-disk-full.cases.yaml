format: 1
cases:
  - name: the root filesystem
    expect: match
    origin: constructed
    objects:
      - {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 9d ago}]}}
    files:
      sos_commands/host/hostname: worker-0
      sos_commands/filesys/df_-al_-x_autofs: |
        /dev/sda4 125293548 125293500 48 100% /sysroot
        /dev/sda4 125293548 125293500 48 100% /var
    severity: critical
    mentions: Node worker-0
  - name: its inodes
    expect: match
    origin: constructed
    objects:
      - {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 9d ago}]}}
    files:
      sos_commands/host/hostname: worker-0
      sos_commands/filesys/df_-aliT_-x_autofs: |
        /dev/sda4 xfs 62651840 60771840 1880000 97% /var
    severity: warning
    mentions: 97% full (inodes)
  - name: its inodes, in a report of sos before 4.8, which gives no type
    expect: match
    origin: constructed
    files:
      sos_commands/host/hostname: worker-0
      sos_commands/filesys/df_-ali_-x_autofs: |
        /dev/sda4 62651840 60771840 1880000 97% /var
    mentions: 97% full (inodes)
  - name: only images are full
    expect: silent
    origin: constructed
    objects:
      - {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 9d ago}]}}
    files:
      sos_commands/host/hostname: worker-0
      sos_commands/filesys/df_-al_-x_autofs: |
        composefs 6144 6144 0 100% /
        /dev/loop0 1024 1024 0 100% /run/media/iso
        /dev/sda4 125293548 25293548 100000000 21% /var
