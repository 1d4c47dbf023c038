# Functions over the API server's dumps of API Priority and Fairness.
format: 1
functions:
  # Who sent each request that waits, beside the file of priority levels at `path`. One that is running has the position -1.
  waitingSenders(path, level): >-
    fileMatches(path.replace('/priority_levels', '/requests'), '^([a-z0-9.-]+), +[^ ]+, +[0-9]+, +[0-9]+, +([^ ,]+),')
    .filter(request, request.groups[0] == level).map(request, request.groups[1])
  busiestSender(path, level): >-
    cel.bind(senders, waitingSenders(path, level),
    senders.distinct().find(sender, size(senders.filter(other, other == sender)) * 2 > size(senders)))
