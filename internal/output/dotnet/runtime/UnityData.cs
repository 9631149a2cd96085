namespace Unity2Data.Runtime;

using global::System.Collections.Generic;
using global::System.Globalization;
using global::System.Text;
using global::System.Text.Json;

/// <summary>The base of every exported class.</summary>
public record UnityData
{
    internal UnityData(Stored stored)
    {
        stored.Entry.Objects[stored.Path] = this;
        (Unresolved, UnityJson) = (stored.Reasons, stored.Json);
    }

    /// <summary>Why a value is not known, by its property's name, as in <c>Speed</c> or <c>Drops[2]</c>. Such a value is null.</summary>
    public IReadOnlyDictionary<string, string> Unresolved { get; }

    /// <summary>The fields as the export has them.</summary>
    public JsonElement UnityJson { get; }

    /// <summary>Leaves the members above out of <c>ToString</c>.</summary>
    protected virtual bool PrintMembers(StringBuilder builder) => false;
}

/// <summary>The base of every ScriptableObject and MonoBehaviour.</summary>
public record UnityObject : UnityData
{
    internal UnityObject(Stored stored) : base(stored)
    {
        var entry = stored.Entry;
        UnityAsset = entry.Asset!;
        UnityName = entry.Json.Member("name").Text() ?? entry.GameObjectName ?? "";
        UnityNode = entry.Json.Member("node").Text();
        UnityId = long.TryParse(entry.Json.Member("id").Text(), CultureInfo.InvariantCulture, out var id) ? id : 0;
        UnityEnabled = stored.Json.Member("m_Enabled").Switch();
        UnityActive = entry.Active;
    }

    /// <summary>The file that holds the object.</summary>
    public UnityAsset UnityAsset { get; }

    /// <summary>The object's name, or that of a component's GameObject.</summary>
    public string UnityName { get; }

    /// <summary>The path of a component's GameObject from the prefab's root.</summary>
    public string? UnityNode { get; }

    /// <summary>The object's id within its file.</summary>
    public long UnityId { get; }

    /// <summary>Whether a component is switched on, or null if that is not known.</summary>
    public bool? UnityEnabled { get; }

    /// <summary>Whether a component's GameObject is active, with all those above it, or null if that is not known.</summary>
    public bool? UnityActive { get; }

    /// <summary>Shows only the name.</summary>
    protected override bool PrintMembers(StringBuilder builder) => builder.Append("UnityName = ").Append(UnityName).Length > 0;
}

/// <summary>The base of every table's records.</summary>
public record UnityRecord : UnityData
{
    internal UnityRecord(Stored stored) : base(stored)
    {
        var json = stored.Entry.Json;
        (RecordId, RecordName, RecordSource) = (json.Member("id").Text() ?? "", json.Member("name").Text() ?? "", json.Member("source").Text() ?? "");
    }

    /// <summary>Stays the same when the asset is renamed or moved.</summary>
    public string RecordId { get; }

    /// <summary>The name that the recipe gives the record.</summary>
    public string RecordName { get; }

    /// <summary>The file in the Unity project that the record comes from.</summary>
    public string RecordSource { get; }
}

/// <summary>A colour, with channels from 0 to 1.</summary>
public readonly record struct UnityColor(float R, float G, float B, float A);
