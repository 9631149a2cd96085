namespace Unity2Data.Runtime;

using global::System;
using global::System.Collections.Generic;
using global::System.Globalization;
using global::System.Text.Json;

/// <summary>Something else in the Unity project. Its file is read when it is first asked for, so cycles do no harm.</summary>
public class Reference
{
    private readonly ExportReader _export;
    private readonly string? _missing;

    internal Reference(ExportReader export, JsonElement json)
    {
        (_export, _missing) = (export, json.Member("missing").Text());
        (Path, Guid) = (json.Member("path").Text(), json.Member("guid").Text());
        (Name, Node) = (json.Member("name").Text(), json.Member("node").Text());
        Id = long.Parse(json.Member("id").Text()!, CultureInfo.InvariantCulture);
    }

    /// <summary>The file in the Unity project, or null if it is missing or built into Unity.</summary>
    public string? Path { get; }

    /// <summary>That file's GUID.</summary>
    public string? Guid { get; }

    /// <summary>The object's id within that file.</summary>
    public long Id { get; }

    /// <summary>The name of an object with no GameObject, where it is known.</summary>
    public string? Name { get; }

    /// <summary>For a part of a prefab: the path of its GameObject from the root.</summary>
    public string? Node { get; }

    /// <summary>The exported data of the file, or null if it has none, as a texture has not.</summary>
    public UnityAsset? Asset => Path == null ? null : _export.Asset(Path);

    /// <summary>The ScriptableObject or MonoBehaviour itself, or null for anything else.</summary>
    public UnityObject? Script => Asset?.Script(Id);

    /// <summary>Why the reference leads to no data though it should, or null.</summary>
    public virtual string? Unresolved => Path switch
    {
        null when Guid?.StartsWith("0000000000000000", StringComparison.Ordinal) == true => null, // built into Unity
        null => "the reference dangles: the project has no such object",
        _ when HasEnding(".prefab") || HasEnding(".asset") =>
            _missing ?? (_export.Has(Path) ? null : Path + " is not in the export: it is left out, or cannot be read"),
        _ => null,
    };

    /// <summary>Searches the file, as <see cref="UnityAsset.Find{T}"/> does.</summary>
    public T? Find<T>(string? node = null) where T : UnityObject => Asset?.Find<T>(node);

    /// <summary>Searches the file, as <see cref="UnityAsset.FindAll{T}"/> does.</summary>
    public IReadOnlyList<T> FindAll<T>(string? node = null) where T : UnityObject => Asset?.FindAll<T>(node) ?? [];

    /// <inheritdoc/>
    public override string ToString() => Path ?? Guid ?? "";

    private bool HasEnding(string ending) => Path!.EndsWith(ending, StringComparison.OrdinalIgnoreCase);
}

/// <summary>A reference to a ScriptableObject or a MonoBehaviour of a known class.</summary>
public sealed class Reference<TScript> : Reference where TScript : UnityObject
{
    internal Reference(ExportReader export, JsonElement json) : base(export, json)
    {
    }

    /// <summary>The object, or null where <see cref="Unresolved"/> says why.</summary>
    public TScript? Value => Script as TScript;

    /// <inheritdoc/>
    public override string? Unresolved =>
        base.Unresolved ?? (Value == null ? $"{this} has no {typeof(TScript).Name} with the id {Id} in the export" : null);
}
