# Names that clash with each other or with a runtime's, and modules deeper than Go's generator can write.
name: config
version: 0.3.0

resources:
  config:net/v1/edge:Route:
    inputProperties:
      audit: &audit {$ref: "#/types/config:index:AuditResult"}
      builder: {type: string}
      lambda: {type: string}
      default: {type: boolean}

functions:
  config:index:audit:
    outputs:
      properties: {report: *audit}

types:
  config:index:AuditResult:
    type: object
    properties: {passed: {type: boolean}}
