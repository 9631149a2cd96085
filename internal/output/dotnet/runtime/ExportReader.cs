namespace Unity2Data.Runtime;

using global::System;
using global::System.Collections.Concurrent;
using global::System.Collections.Generic;
using global::System.IO;
using global::System.Linq;
using global::System.Text.Json;

/// <summary>Reads the JSON files of an export, each when it is first needed. Several threads may share one.</summary>
public abstract class ExportReader
{
    private const int FormatVersion = 1;
    private const int MostDepth = 4096; // an export nests up to 1,000 objects, with lists between them

    private readonly Func<string, string?> _read;
    private readonly Listing[] _listings;
    private readonly Dictionary<string, Listing> _byPathOrGuid = new();
    private readonly ConcurrentDictionary<string, object> _loaded = new();

    private protected ExportReader(Func<string, string?> read, Listing[] listings)
    {
        (_read, _listings) = (read, listings);
        foreach (var listing in listings)
        {
            _byPathOrGuid[listing.Path] = listing;
            if (listing.Guid != null)
            {
                _byPathOrGuid[listing.Guid] = listing;
            }
        }
    }

    /// <summary>Returns the prefab or asset with a path in the Unity project or a GUID, or null if the export has none.</summary>
    public UnityAsset? Asset(string pathOrGuid) => _byPathOrGuid.TryGetValue(pathOrGuid, out var listing)
        ? Load($"assets/{listing.Path}.json", (file, json) => new UnityAsset(this, file, json))
        : null;

    /// <summary>Returns every asset and component of a class, those on inactive GameObjects last.</summary>
    public IReadOnlyList<T> All<T>() where T : UnityObject => _listings
        .Where(listing => listing.Classes.Any(typeof(T).IsAssignableFrom))
        .SelectMany(listing => Asset(listing.Path)!.Scripts.OfType<T>())
        .OrderBy(script => script.UnityActive == false).ToArray();

    internal bool Has(string path) => _byPathOrGuid.ContainsKey(path);

    // script is a class's name, and then the GUID and id of the reference to it, if there is one.
    internal abstract UnityObject Create(string script, Stored stored);

    private protected Table<T> ReadTable<T>(string name, Func<Stored, T> create) where T : UnityRecord => Load($"tables/{name}.json", (file, json) =>
        new Table<T>(name, json.Member("records").Items().Select(record => new Entry(this, file, record).Read("values", create)).ToArray()));

    private T Load<T>(string file, Func<string, JsonElement, T> create) where T : class => (T)_loaded.GetOrAdd(file, _ => create(file, Parse(file)));

    private JsonElement Parse(string file)
    {
        var text = _read(file);
        if (string.IsNullOrEmpty(text)) // Godot's FileAccess gives this for a file that is not there
        {
            throw new FileNotFoundException($"{file} is absent or empty; copy the export's tables and assets folders, and pack their JSON files", file);
        }
        try
        {
            using var document = JsonDocument.Parse(text.TrimStart('\uFEFF'), new JsonDocumentOptions { MaxDepth = MostDepth });
            var version = document.RootElement.Member("format_version");
            return version.ValueKind == JsonValueKind.Number && version.GetDouble() == FormatVersion
                ? document.RootElement.Clone()
                : throw new InvalidDataException($"{file} is not of format {FormatVersion}; export the JSON and the C# together");
        }
        catch (JsonException cause)
        {
            throw new InvalidDataException($"{file}:{cause.LineNumber + 1}: the file is not JSON; export it again", cause);
        }
    }
}

// An exported asset, with the classes of its scripts.
internal sealed record Listing(string Path, string? Guid, params Type[] Classes);
