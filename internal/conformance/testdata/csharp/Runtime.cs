// Declarations that stand in for the Pulumi package on NuGet. They have the same overloads and
// implicit conversions, on which it depends whether an initializer compiles. Nothing here is run.
#nullable enable
#pragma warning disable CS0626, CS0824 // The members are extern so that they need no bodies.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Text.Json;
using System.Threading.Tasks;

namespace Pulumi
{
    public sealed class Output<T>
    {
        private Output() { }
    }

    public static class Output
    {
        public static extern Output<T> Create<T>(T value);
        public static extern Output<T> Create<T>(Task<T> value);
        public static extern Output<T> CreateSecret<T>(T value);
        public static extern Output<T> CreateSecret<T>(Task<T> value);
        public static extern Output<T> CreateSecret<T>(Output<T> value);
    }

    public class Input<T>
    {
        private protected Input() { }
        public static extern implicit operator Input<T>(T value);
        public static extern implicit operator Input<T>(Output<T> value);
        public static extern implicit operator Output<T>(Input<T> input);
    }

    public sealed class InputList<T> : Input<ImmutableArray<T>>, IEnumerable
    {
        extern IEnumerator IEnumerable.GetEnumerator();
        public extern void Add(params Input<T>[] inputs);
        public extern void Add(InputList<T> inputs);

        public static extern implicit operator InputList<T>(T one);
        public static extern implicit operator InputList<T>(Input<T> one);
        public static extern implicit operator InputList<T>(Output<T> one);

        public static extern implicit operator InputList<T>(T[] array);
        public static extern implicit operator InputList<T>(Input<T>[] array);
        public static extern implicit operator InputList<T>(Output<T>[] array);
        public static extern implicit operator InputList<T>(Output<T[]> array);

        public static extern implicit operator InputList<T>(List<T> list);
        public static extern implicit operator InputList<T>(List<Input<T>> list);
        public static extern implicit operator InputList<T>(List<Output<T>> list);
        public static extern implicit operator InputList<T>(Output<List<T>> list);

        public static extern implicit operator InputList<T>(ImmutableArray<T> array);
        public static extern implicit operator InputList<T>(ImmutableArray<Input<T>> array);
        public static extern implicit operator InputList<T>(ImmutableArray<Output<T>> array);
        public static extern implicit operator InputList<T>(Output<ImmutableArray<T>> array);

        public static extern implicit operator InputList<T>(Output<IEnumerable<T>> sequence);
    }

    public sealed class InputMap<T> : Input<ImmutableDictionary<string, T>>, IEnumerable
    {
        extern IEnumerator IEnumerable.GetEnumerator();
        public extern void Add(string key, Input<T> value);
        public extern void Add(InputMap<T> values);
        public extern Input<T> this[string key] { set; }

        public static extern implicit operator InputMap<T>(Dictionary<string, T> map);
        public static extern implicit operator InputMap<T>(ImmutableDictionary<string, T> map);
        public static extern implicit operator InputMap<T>(Output<Dictionary<string, T>> map);
        public static extern implicit operator InputMap<T>(Output<IDictionary<string, T>> map);
        public static extern implicit operator InputMap<T>(Output<ImmutableDictionary<string, T>> map);
    }

    public readonly struct Union<T0, T1>
    {
        public static extern Union<T0, T1> FromT0(T0 input);
        public static extern Union<T0, T1> FromT1(T1 input);
        public static extern implicit operator Union<T0, T1>(T0 first);
        public static extern implicit operator Union<T0, T1>(T1 second);
    }

    public sealed class InputUnion<T0, T1> : Input<Union<T0, T1>>
    {
        public static extern implicit operator InputUnion<T0, T1>(T0 first);
        public static extern implicit operator InputUnion<T0, T1>(Input<T0> first);
        public static extern implicit operator InputUnion<T0, T1>(Output<T0> first);
        public static extern implicit operator InputUnion<T0, T1>(T1 second);
        public static extern implicit operator InputUnion<T0, T1>(Input<T1> second);
        public static extern implicit operator InputUnion<T0, T1>(Output<T1> second);
        public static extern implicit operator InputUnion<T0, T1>(Union<T0, T1> either);
        public static extern implicit operator InputUnion<T0, T1>(Output<Union<T0, T1>> either);
    }

    public static class UnionInitializers
    {
        public static extern void Add<T0, T1>(this InputList<Union<T0, T1>> list, Input<T0> value);
        public static extern void Add<T0, T1>(this InputList<Union<T0, T1>> list, Input<T1> value);
        public static extern void Add<T0, T1>(this InputMap<Union<T0, T1>> map, string key, Input<T0> value);
        public static extern void Add<T0, T1>(this InputMap<Union<T0, T1>> map, string key, Input<T1> value);
    }

    public sealed class InputJson : Input<JsonElement>
    {
        public static extern implicit operator InputJson(string text);
        public static extern implicit operator InputJson(Output<string> text);
        public static extern implicit operator InputJson(JsonDocument document);
        public static extern implicit operator InputJson(Output<JsonDocument> document);
        public static extern implicit operator InputJson(JsonElement element);
        public static extern implicit operator InputJson(Output<JsonElement> element);
    }

    public abstract class AssetOrArchive { }
    public abstract class Asset : AssetOrArchive { }
    public abstract class Archive : AssetOrArchive { }
    public sealed class FileAsset : Asset { public extern FileAsset(string path); }
    public sealed class StringAsset : Asset { public extern StringAsset(string text); }
    public sealed class RemoteAsset : Asset { public extern RemoteAsset(string uri); }
    public sealed class FileArchive : Archive { public extern FileArchive(string path); }
    public sealed class RemoteArchive : Archive { public extern RemoteArchive(string uri); }

    public class Resource { public extern Output<string> Urn { get; } }
    public class ComponentResource : Resource { }
    public class CustomResource : Resource { public extern Output<string> Id { get; } }
    public class ProviderResource : CustomResource { }

    public abstract class InputArgs { }
    public abstract class ResourceArgs : InputArgs { public static readonly ResourceArgs Empty = null!; }
    public abstract class InvokeArgs : InputArgs { public static readonly InvokeArgs Empty = null!; }
    public abstract class CallArgs : InputArgs { public static readonly CallArgs Empty = null!; }

    public abstract class ResourceOptions { }
    public sealed class CustomResourceOptions : ResourceOptions { }
    public sealed class ComponentResourceOptions : ResourceOptions { }
    public class InvokeOptions { }
    public class InvokeOutputOptions : InvokeOptions { }
    public class StackOptions { }

    public sealed class Config { }
    public class RegisterPackageRequest { }

    public sealed class Deployment
    {
        public static extern Task<int> RunAsync(Action action);
        public static extern Task<int> RunAsync(Func<Task> func);
        public static extern Task<int> RunAsync(Func<IDictionary<string, object?>> func);
        public static extern Task<int> RunAsync(Func<Task<IDictionary<string, object?>>> func, StackOptions? options = null);
    }

    public sealed class InputAttribute : Attribute { public extern InputAttribute(string name, bool required = false, bool json = false); }
    public sealed class OutputAttribute : Attribute { public extern OutputAttribute(string? name = null); }
    public class ResourceTypeAttribute : Attribute { public extern ResourceTypeAttribute(string type, string? version); }
    public sealed class OutputTypeAttribute : Attribute { }
    public sealed class OutputConstructorAttribute : Attribute { }
    public sealed class EnumTypeAttribute : Attribute { }
}

// Generated files have a using directive for this namespace.
namespace Pulumi.Serialization
{
    internal static class Unused { }
}
