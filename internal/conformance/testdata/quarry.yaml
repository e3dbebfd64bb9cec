# The package that the case external-type-ref refers to.
name: quarry
version: 2.1.0
meta: {moduleFormat: "(.*)(?:/[^/]*)"}
language:
  go: {importBasePath: example.com/quarry/sdk/v2/go/quarry, generateExtraInputTypes: true}
  nodejs: {compatibility: tfbridge20}
  python: {compatibility: tfbridge20}
resources:
  quarry:stone/block:Block:
    inputProperties:
      polish: {type: array, items: {$ref: "#/types/quarry:stone%2FPolish:Polish"}}
types:
  quarry:stone/Polish:Polish:
    type: object
    properties: {gritSize: {type: integer}}
    required: [gritSize]
