module github.com/pulumi/pulumi-terraform-bridge/v3

go 1.26.8
