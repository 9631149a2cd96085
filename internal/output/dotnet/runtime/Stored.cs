namespace Unity2Data.Runtime;

using global::System;
using global::System.Collections.Generic;
using global::System.Globalization;
using global::System.IO;
using global::System.Linq;
using global::System.Numerics;
using global::System.Text.Json;

// One value of a JSON file, at a field path. The generated constructors read through it.
internal sealed class Stored(Entry entry, JsonElement json, string path)
{
    private const string TableAxes = "xyzw";
    private const string ColorAxes = "rgba";

    private Dictionary<string, string>? _reasons;

    public Entry Entry => entry;

    public JsonElement Json => json;

    public string Path => path;

    // The reasons for the unknowns in those fields that have been read, by property.
    public Dictionary<string, string> Reasons => _reasons ??= new();

    // The class of a SerializeReference object.
    public string? TypeName => json.Member("$type").Text();

    public Stored? Known => json.IsNull() ? null : this;

    // A vector is known only if all its parts are.
    public Stored? Whole => json.IsNull() || Parts().Any(part => part.IsNull()) ? null : this;

    public Stored Field(string key, string property)
    {
        var field = new Stored(entry, json.Member(key), path.Length == 0 ? key : path + "." + key);
        if (field.Json.ValueKind == JsonValueKind.Undefined)
        {
            Reasons[property] = "the file has no value for it";
        }
        foreach (var (rest, reason) in entry.ReasonsBelow(field.Path))
        {
            var isAxis = rest is [.., '.', var axis] && (TableAxes + ColorAxes).Contains(axis);
            Reasons.TryAdd(property + (isAxis ? rest[..^2] : rest), reason);
        }
        return field;
    }

    public JsonElement Raw() => json;

    public bool Bool() => json.ValueKind is JsonValueKind.True or JsonValueKind.False ? json.GetBoolean() : throw Unexpected("true or false");

    public string Text() => json.Text() ?? throw Unexpected("text");

    public T Integer<T>() where T : struct, IBinaryInteger<T> =>
        T.TryParse(Number(), NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out var n) ? n : throw Unexpected(typeof(T).Name);

    public char Char() => (char)Integer<ushort>();

    // JSON has no infinities, so the export spells them.
    public T Real<T>() where T : struct, IFloatingPoint<T> =>
        T.TryParse(json.Text() ?? Number(), NumberStyles.Float, CultureInfo.InvariantCulture, out var f) ? f : throw Unexpected("a number");

    public Vector2 Vector2() => new(Axis(0), Axis(1));

    public Vector3 Vector3() => new(Axis(0), Axis(1), Axis(2));

    public Vector4 Vector4() => new(Axis(0), Axis(1), Axis(2), Axis(3));

    public Quaternion Quaternion() => new(Axis(0), Axis(1), Axis(2), Axis(3));

    public UnityColor UnityColor() => new(Axis(0, ColorAxes), Axis(1, ColorAxes), Axis(2, ColorAxes), Axis(3, ColorAxes));

    // An enum is a name, a number, or a list of both for flags. Pairs in renamed give a stored name and then its member's.
    public T Enum<T>(params string[] renamed) where T : struct, Enum
    {
        ulong bits = 0;
        foreach (var part in json.ValueKind == JsonValueKind.Array ? Parts() : [json])
        {
            var name = part.Text();
            var pair = renamed.Chunk(2).FirstOrDefault(pair => pair[0] == name);
            bits |= name == null && part.ValueKind == JsonValueKind.Number ? unchecked((ulong)(Int128)part.GetDecimal())
                : global::System.Enum.TryParse<T>(pair?[1] ?? name, out var member) ? unchecked((ulong)(Int128)Convert.ToDecimal(member, CultureInfo.InvariantCulture))
                : throw Unexpected("a member of " + typeof(T).Name);
        }
        return (T)global::System.Enum.ToObject(typeof(T), bits);
    }

    public IReadOnlyList<T> List<T>(Func<Stored, T> read) => json.ValueKind == JsonValueKind.Array
        ? json.EnumerateArray().Select((item, i) => read(new Stored(entry, item, $"{path}[{i}]"))).ToArray()
        : throw Unexpected("a list");

    // A marker stands for the object at another path, earlier or later, which is read only once.
    public T Object<T>(Func<Stored, T> read) where T : UnityData
    {
        var target = json.Member("$cycle").Text() is { } other ? entry.At(other) : this;
        if (target.Json.ValueKind != JsonValueKind.Object)
        {
            throw Unexpected("an object");
        }
        return entry.Objects.TryGetValue(target.Path, out var done) ? done as T ?? throw Unexpected("a " + typeof(T).Name) : read(target);
    }

    public Reference Reference() => new(entry.Export, Target());

    public Reference<T> Reference<T>() where T : UnityObject => new(entry.Export, Target());

    private JsonElement Target() => json.Member("id").Text() != null ? json : throw Unexpected("a reference");

    private string? Number() => json.ValueKind == JsonValueKind.Number ? json.GetRawText() : null;

    // A table writes a vector as a list, and an asset as an object.
    private IEnumerable<JsonElement> Parts() => json.ValueKind switch
    {
        JsonValueKind.Array => json.EnumerateArray(),
        JsonValueKind.Object => json.EnumerateObject().Select(member => member.Value),
        _ => throw Unexpected("a vector"),
    };

    private float Axis(int index, string axes = TableAxes)
    {
        var part = json.ValueKind == JsonValueKind.Array ? Parts().ElementAtOrDefault(index) : json.Member(axes[index..(index + 1)]);
        return new Stored(entry, part, path + "." + axes[index]).Real<float>();
    }

    private InvalidDataException Unexpected(string wanted)
    {
        const int shown = 60;
        var found = json.ValueKind == JsonValueKind.Undefined ? "absent" : string.Concat(json.GetRawText().Take(shown));
        return new InvalidDataException(
            $"{entry.File}: {path} of {entry.Json.Member("id").Text()} is {found}, not {wanted}; export the JSON and the C# together");
    }
}
