format: 1
signatures: [object-modified-conflict]
