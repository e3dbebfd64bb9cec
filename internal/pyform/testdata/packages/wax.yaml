name: wax
language:
  python: {packageName: acme_wax, inputTypes: classes}
resources:
  wax:index:Candle:
    inputProperties:
      coat: {$ref: "#/types/wax:index:Coat"}
types:
  wax:index:Coat:
    type: object
    properties:
      layerCount: {type: integer}
