format: 1
products:
  - {id: shop, name: Shop, aliases: Webshop, operators: shop-operator, gather: oc adm inspect ns/shop}
