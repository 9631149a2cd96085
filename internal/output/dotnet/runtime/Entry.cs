namespace Unity2Data.Runtime;

using global::System;
using global::System.Collections.Generic;
using global::System.Linq;
using global::System.Text.Json;

// A table's record or an asset's object, as its file has it.
internal sealed class Entry
{
    private readonly string[] _unknownPaths; // sorted
    private readonly string[] _reasons;
    private readonly Queue<Action> _later = new();
    private JsonElement _fields;

    public Entry(ExportReader export, string file, JsonElement json)
    {
        (Export, File, Json) = (export, file, json);
        var unresolved = json.Member("unresolved");
        var members = unresolved.ValueKind == JsonValueKind.Object ? unresolved.EnumerateObject().ToArray() : [];
        _unknownPaths = members.Select(member => member.Name).ToArray();
        _reasons = members.Select(member => member.Value.Text() ?? "").ToArray();
        Array.Sort(_unknownPaths, _reasons, StringComparer.Ordinal);
    }

    public ExportReader Export { get; }

    public string File { get; }

    public JsonElement Json { get; }

    // What has been read from it, by field path.
    public Dictionary<string, UnityData> Objects { get; } = new();

    public UnityAsset? Asset { get; init; }

    public string? GameObjectName { get; init; }

    public bool? Active { get; init; } = true;

    // Reads the record or object, whose fields are under a key.
    public T Read<T>(string key, Func<Stored, T> create)
    {
        _fields = Json.Member(key);
        var made = create(new Stored(this, _fields, ""));
        while (_later.TryDequeue(out var read))
        {
            read();
        }
        return made;
    }

    // Puts off a field that may lead to another object, so that a long chain of them does not overflow the stack.
    public void Later(Action read) => _later.Enqueue(read);

    // Finds the value at a path such as "nodes[2].next".
    public Stored At(string path)
    {
        var json = _fields;
        foreach (var step in path.Split('.', '['))
        {
            json = !step.EndsWith(']') ? json.Member(step)
                : json.ValueKind == JsonValueKind.Array && int.TryParse(step[..^1], out var i) && i >= 0 && i < json.GetArrayLength() ? json[i]
                : default;
        }
        return new Stored(this, json, path);
    }

    // Lists the unknowns at a path or below it, each with the rest of its own path.
    public IEnumerable<(string Suffix, string Reason)> ReasonsBelow(string path)
    {
        var first = Array.BinarySearch(_unknownPaths, path, StringComparer.Ordinal);
        for (var i = first < 0 ? ~first : first; i < _unknownPaths.Length && _unknownPaths[i].StartsWith(path, StringComparison.Ordinal); i++)
        {
            if (_unknownPaths[i][path.Length..] is var suffix and ([] or ['.' or '[', ..]))
            {
                yield return (suffix, _reasons[i]);
            }
        }
    }
}

internal static class JsonElements
{
    public static JsonElement Member(this JsonElement json, string key) =>
        json.ValueKind == JsonValueKind.Object && json.TryGetProperty(key, out var member) ? member : default;

    public static IEnumerable<JsonElement> Items(this JsonElement json) => json.ValueKind == JsonValueKind.Array ? json.EnumerateArray() : [];

    public static string? Text(this JsonElement json) => json.ValueKind == JsonValueKind.String ? json.GetString() : null;

    public static bool IsNull(this JsonElement json) => json.ValueKind is JsonValueKind.Null or JsonValueKind.Undefined;

    // Unity stores a switch as a number, and leaves out one that the object does not have.
    public static bool? Switch(this JsonElement json) => json.ValueKind switch
    {
        JsonValueKind.Null => null,
        JsonValueKind.Number => json.GetDouble() != 0,
        _ => json.ValueKind != JsonValueKind.False,
    };
}
