name: bee
resources:
  bee:index:Hive:
    inputProperties:
      lid: {$ref: "#/types/bee:index:Lid"}
      frames: {type: array, items: {$ref: "#/types/bee:parts/v1:Frame"}}
      rooms: {type: object, additionalProperties: {$ref: "#/types/bee:index:Lid"}}
      tags: {type: object, additionalProperties: {type: string}}
      extra: {$ref: "pulumi.json#/Any"}
      paint: {$ref: "/wax/v1.0.0/schema.json#/types/wax:index:Coat"}
      dweller:
        oneOf: [{$ref: "#/types/bee:index:Queen"}, {$ref: "#/types/bee:index:Drone"}]
      note: {type: string}
    stateInputs:
      properties:
        lid: {$ref: "#/types/bee:index:Lid"}
  bee:index:Smoker:
    isOverlay: true
    inputProperties:
      lid: {$ref: "#/types/bee:index:Lid"}
functions:
  bee:index:getHive:
    inputs:
      properties:
        filter: {$ref: "#/types/bee:index:Filter"}
    outputs:
      properties:
        note: {type: string}
types:
  bee:index:Lid:
    type: object
    properties:
      ventCount: {type: integer}
      from: {type: string}
      labels: {type: object, additionalProperties: {type: string}}
      frame: {$ref: "#/types/bee:parts/v1:Frame"}
      latch: {$ref: "#/types/bee:index:Latch"}
  bee:index:Latch:
    type: object
    properties:
      turns: {type: integer, default: 2}
    required: [turns]
  bee:parts/v1:Frame:
    type: object
    properties:
      cellSize: {type: string}
      inner: {$ref: "#/types/bee:parts/v1:Frame"}
  bee:index:Queen:
    type: object
    properties:
      caste: {type: string, const: queen}
      age: {type: integer}
  bee:index:Drone:
    type: object
    properties:
      caste: {type: string, const: drone}
      age: {type: integer}
  bee:index:Filter:
    type: object
    properties:
      minWeight: {type: number}
