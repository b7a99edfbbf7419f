types:
  PRODUCT: {stock: cars, gazetteer: products}

slots:
  org:products: {entity: ORG, filler: PRODUCT}

rules:
  - id: product-maker
    like:
      - <maker:ORG> makes|produces <product:PRODUCT>
      - <maker:ORG> is a maker|producer of <product:PRODUCT>
    gives: org:products(maker, product)
    examples:
      - text: Acme Corp., a producer of oat milk, grew.
        gives: org:products(Acme Corp., oat milk)
      - text: Acme Corp. makes delivery drones.
        gives: org:products(Acme Corp., delivery drones)
