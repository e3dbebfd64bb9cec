# The sample site. kubernetes.yaml describes the Kubernetes one.
sources:
  - internal/sample/schema.yaml
