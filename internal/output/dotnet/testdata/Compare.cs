// Holds every value that the generated classes read against the export's JSON, which it parses itself.
// Its arguments are the compiler's documentation file, and then each export's namespace and folder.
#nullable disable
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Xml.Linq;
using Unity2Data.Runtime;

namespace Tests;

sealed class Compare(string folder, Dictionary<string, string> keys)
{
    readonly HashSet<string> _scripts = new(); // "path id" of each
    Dictionary<string, object> _seen;
    List<(string Path, object Found, string Target)> _markers;
    JsonElement _reasons;
    string _where;
    int _values;

    static void Main(string[] arguments)
    {
        // A property's comment says which key it is read from.
        var keys = XDocument.Load(arguments[0]).Descendants("member").ToDictionary(
            member => member.Attribute("name").Value, member => Regex.Match(member.Value, @"Stored as (.*)\.\s*$").Groups[1].Value);
        foreach (var export in arguments.Skip(1).Chunk(2))
        {
            var read = (string path) => File.ReadAllText(Path.Combine(export[1], path));
            new Compare(export[1], keys).Run((ExportReader)Activator.CreateInstance(Type.GetType(export[0] + ".GameData"), read));
        }
    }

    JsonElement[] Documents(string kind) => !Directory.Exists(Path.Combine(folder, kind)) ? [] :
        Directory.GetFiles(Path.Combine(folder, kind), "*.json", SearchOption.AllDirectories)
            .Select(file => JsonDocument.Parse(File.ReadAllText(file), new() { MaxDepth = 5000 }).RootElement).ToArray();

    static JsonElement At(JsonElement json, string key) => json.TryGetProperty(key, out var member) ? member : default;

    static JsonElement[] ScriptsOf(JsonElement asset) => At(asset, "objects").EnumerateArray()
        .Where(o => o.TryGetProperty("script", out _) || o.TryGetProperty("class", out _) || At(o, "type").GetString() == "MonoBehaviour").ToArray();

    void Run(ExportReader data)
    {
        var assets = Documents("assets");
        _scripts.UnionWith(assets.SelectMany(asset => ScriptsOf(asset).Select(o => $"{At(asset, "path")} {At(o, "id")}")));
        Check("all", data.All<UnityObject>().Count == _scripts.Count, data.All<UnityObject>().Count, _scripts.Count);
        foreach (var asset in assets)
        {
            _where = At(asset, "path").GetString();
            foreach (var (got, want) in data.Asset(_where).Scripts.Zip(ScriptsOf(asset)))
            {
                Check("id", $"{got.UnityId}" == At(want, "id").GetString() && $"{got.UnityNode}" == $"{At(want, "node")}", got.UnityId, At(want, "id"));
                Check("class", (want.TryGetProperty("class", out _) || want.TryGetProperty("script", out _)) == (got.GetType() != typeof(UnityObject)), got.GetType(), At(want, "class"));
                Entry(got, want, "fields");
            }
        }
        var tables = data.GetType().GetProperties().Select(property => ((IEnumerable)property.GetValue(data)).Cast<UnityRecord>().ToArray()).ToList();
        foreach (var table in Documents("tables"))
        {
            _where = At(table, "table").GetString();
            var records = At(table, "records").EnumerateArray().ToArray();
            var match = tables.Find(got => got.Length == records.Length && got.Zip(records).All(pair =>
                pair.First.RecordId == At(pair.Second, "id").GetString() && pair.First.UnityJson.GetRawText() == At(pair.Second, "values").GetRawText()));
            Check("records", tables.Remove(match), "no such table", records.Length);
            foreach (var (got, want) in (match ?? []).Zip(records))
            {
                Check("name", got.RecordName == At(want, "name").GetString() && got.RecordSource == At(want, "source").GetString(), got, At(want, "name"));
                Entry(got, want, "values");
            }
        }
        Console.WriteLine($"compared {_values}");
    }

    void Check(string path, bool ok, object got, object want)
    {
        if (!ok)
        {
            Console.WriteLine($"wrong: {folder}: {_where}: {path}: C# has {got ?? "null"}, the JSON {want}".ReplaceLineEndings(" "));
        }
    }

    void Entry(UnityData got, JsonElement want, string key)
    {
        (_seen, _markers, _reasons) = (new(), new(), At(want, "unresolved"));
        Object("", got, At(want, key));
        foreach (var (path, found, target) in _markers)
        {
            Check(path, ReferenceEquals(found, _seen[target]), found.GetType(), target);
        }
    }

    void Object(string path, UnityData got, JsonElement want)
    {
        if (want.TryGetProperty("$cycle", out var other))
        {
            _markers.Add((path, got, other.GetString()));
            return;
        }
        _seen[path] = got;
        Check(path, got.Equals(got) && got.GetHashCode() == got.GetHashCode() && got.ToString() != "", "no end to a cycle", want);
        var left = want.EnumerateObject().Select(member => member.Name).Except(["$type", "m_Name", "m_Enabled"]).ToHashSet();
        foreach (var property in got.GetType().GetProperties().Where(property => property.DeclaringType.Namespace != "Unity2Data.Runtime"))
        {
            var key = keys[$"P:{property.DeclaringType.FullName}.{property.Name}"];
            left.Remove(key);
            Value(path == "" ? key : path + "." + key, property.GetValue(got), At(want, key), got, property.Name);
        }
        // Only an object whose class cannot be told may leave its fields to UnityJson.
        var untyped = got.GetType().Namespace == "Unity2Data.Runtime" || want.TryGetProperty("$type", out var type) && !got.GetType().Name.Contains(type.GetString());
        Check(path, untyped ? got.UnityJson.GetRawText() == want.GetRawText() : left.Count == 0, got.GetType(), string.Join(", ", left));
    }

    void Value(string path, object got, JsonElement want, UnityData holder, string property)
    {
        _values++;
        switch (got)
        {
            case null:
                var reasons = _reasons.ValueKind == JsonValueKind.Undefined ? [] : _reasons.EnumerateObject()
                    .Where(reason => reason.Name == path || reason.Name.StartsWith(path + ".")).Select(reason => reason.Value.GetString()).ToArray();
                var given = holder.Unresolved.GetValueOrDefault(property);
                Check(path, reasons.Length > 0 ? reasons.Contains(given) : want.ValueKind == (given == null ? JsonValueKind.Null : JsonValueKind.Undefined), given, want);
                break;
            case UnityData data:
                Object(path, data, want);
                break;
            case Reference reference:
                var isScript = _scripts.Contains($"{At(want, "path")} {At(want, "id")}");
                Check(path, reference.Path == At(want, "path").GetString() && reference.Guid == At(want, "guid").GetString() && $"{reference.Id}" == At(want, "id").GetString()
                    && (isScript ? reference.Script?.UnityId == reference.Id : reference.Script == null), reference, want);
                if (reference.GetType().GetProperty("Value") is { } typed)
                {
                    Check(path, (typed.GetValue(reference) == null) == (reference.Unresolved != null), reference.Unresolved, want);
                }
                break;
            case IList list:
                Check(path, list.Count == want.GetArrayLength(), list.Count, want);
                foreach (var (item, i) in want.EnumerateArray().Take(list.Count).Select((item, i) => (item, i)))
                {
                    Value($"{path}[{i}]", list[i], item, holder, $"{property}[{i}]");
                }
                break;
            default:
                Check(path, Same(got, want), got, want);
                break;
        }
    }

    static bool Same(object got, JsonElement want) => got switch
    {
        JsonElement raw => raw.GetRawText() == want.GetRawText(),
        bool flag => flag == want.GetBoolean(),
        string text => text == want.GetString(),
        char letter => letter == want.GetInt32(),
        float number => number.Equals(float.Parse(want.ToString())),
        double number => number.Equals(double.Parse(want.ToString())),
        Vector2 v => Same([v.X, v.Y], want),
        Vector3 v => Same([v.X, v.Y, v.Z], want),
        Vector4 v => Same([v.X, v.Y, v.Z, v.W], want),
        Quaternion q => Same([q.X, q.Y, q.Z, q.W], want),
        UnityColor c => Same([c.R, c.G, c.B, c.A], want),
        Enum member => Same(member, want),
        _ => got.ToString() == want.GetRawText(),
    };

    static bool Same(float[] axes, JsonElement want) => axes.SequenceEqual(
        (want.ValueKind == JsonValueKind.Array ? want.EnumerateArray() : want.EnumerateObject().Select(member => member.Value)).Select(axis => float.Parse(axis.ToString())));

    static bool Same(Enum got, JsonElement want)
    {
        BigInteger bits = 0;
        foreach (var part in want.ValueKind == JsonValueKind.Array ? want.EnumerateArray().ToArray() : [want])
        {
            var member = got.GetType().GetField(part.ToString(), BindingFlags.Public | BindingFlags.Static);
            bits |= BigInteger.Parse(member?.GetRawConstantValue().ToString() ?? part.GetRawText());
        }
        return (bits & ulong.MaxValue) == (BigInteger.Parse(got.ToString("D")) & ulong.MaxValue);
    }
}
