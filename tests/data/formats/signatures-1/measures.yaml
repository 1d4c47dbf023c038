format: 1
measures:
  slow-sales: {log: the sale took <time>, namespace: shop, measure: time}
