namespace Unity2Data.Runtime;

using global::System;
using global::System.Collections.Generic;
using global::System.Linq;
using global::System.Text.Json;

/// <summary>The script data of a prefab, an .asset file or a scene.</summary>
public sealed class UnityAsset
{
    private readonly Dictionary<long, UnityObject> _byId = new();

    internal UnityAsset(ExportReader export, string file, JsonElement json)
    {
        Path = json.Member("path").Text() ?? "";
        Guid = json.Member("guid").Text();
        Incomplete = json.Member("incomplete").Items().Select(reason => reason.Text() ?? "").ToArray();
        var scripts = new List<UnityObject>();
        var activeById = new Dictionary<string, bool?>();
        (string? Name, bool? Active) node = (null, true);
        foreach (var item in json.Member("objects").Items()) // each GameObject comes before its components and its children
        {
            var type = item.Member("type").Text();
            if (!item.Member("script").IsNull() || !item.Member("class").IsNull() || type == "MonoBehaviour")
            {
                var isComponent = !item.Member("node").IsNull();
                var entry = new Entry(export, file, item) { Asset = this, GameObjectName = node.Name, Active = isComponent ? node.Active : true };
                var script = item.Member("script");
                var key = (item.Member("class").Text() ?? type) + (script.IsNull() ? "" : $" {script.Member("guid").Text()} {script.Member("id").Text()}");
                scripts.Add(entry.Read("fields", stored => export.Create(key, stored)));
                _byId[scripts[^1].UnityId] = scripts[^1];
            }
            else if (type == "GameObject")
            {
                var above = activeById.GetValueOrDefault(item.Member("parent").Text() ?? "", true);
                node = (item.Member("node").Text()?.Split('/')[^1], above & item.Member("fields").Member("m_IsActive").Switch());
                node.Name = item.Member("fields").Member("m_Name").Text() ?? node.Name;
                activeById[item.Member("id").Text() ?? ""] = node.Active;
            }
        }
        Scripts = scripts;
    }

    /// <summary>The file's path in the Unity project.</summary>
    public string Path { get; }

    /// <summary>The file's GUID, or null if it has no .meta.</summary>
    public string? Guid { get; }

    /// <summary>Why the file may hold more than <see cref="Scripts"/>, such as a missing nested prefab.</summary>
    public IReadOnlyList<string> Incomplete { get; }

    /// <summary>Every ScriptableObject and MonoBehaviour: the main object first, and a prefab's depth first.</summary>
    public IReadOnlyList<UnityObject> Scripts { get; }

    /// <summary>Returns the first of <see cref="FindAll{T}"/>, or null.</summary>
    public T? Find<T>(string? node = null) where T : UnityObject => FindAll<T>(node).FirstOrDefault();

    /// <summary>Returns the scripts of a class, those on inactive GameObjects last.</summary>
    /// <param name="node">Narrows them to a GameObject, by its name or the end of its path.</param>
    public IReadOnlyList<T> FindAll<T>(string? node = null) where T : UnityObject => Scripts.OfType<T>()
        .Where(script => node == null || ("/" + script.UnityNode).EndsWith("/" + node, StringComparison.Ordinal))
        .OrderBy(script => script.UnityActive == false).ToArray();

    /// <inheritdoc/>
    public override string ToString() => Path;

    internal UnityObject? Script(long id) => _byId.GetValueOrDefault(id);
}
