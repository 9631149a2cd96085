namespace Unity2Data.Runtime;

using global::System.Collections;
using global::System.Collections.Generic;
using global::System.Linq;

/// <summary>The records of one of the recipe's tables, in the order of their assets' paths.</summary>
public sealed class Table<T> : IReadOnlyList<T> where T : UnityRecord
{
    private readonly string _name;
    private readonly T[] _records;
    private readonly ILookup<string, T> _byId;
    private readonly ILookup<string, T> _byName;

    internal Table(string name, T[] records)
    {
        (_name, _records) = (name, records);
        (_byId, _byName) = (records.ToLookup(record => record.RecordId), records.ToLookup(record => record.RecordName));
    }

    /// <inheritdoc/>
    public int Count => _records.Length;

    /// <inheritdoc/>
    public T this[int index] => _records[index];

    /// <summary>The record with an id or a name.</summary>
    /// <exception cref="KeyNotFoundException">No record has it, or several have that name.</exception>
    public T this[string nameOrId] => FindAll(nameOrId) switch
    {
        [var only] => only,
        [] => throw new KeyNotFoundException($"the table {_name} has no record {nameOrId}"),
        var several => throw new KeyNotFoundException(
            $"the table {_name} has several records named {nameOrId}; use one of their ids: {string.Join(", ", several.Select(record => record.RecordId))}"),
    };

    /// <summary>Returns the record with an id, or else all with that name.</summary>
    public IReadOnlyList<T> FindAll(string nameOrId) => (_byId.Contains(nameOrId) ? _byId : _byName)[nameOrId].ToArray();

    /// <inheritdoc/>
    public IEnumerator<T> GetEnumerator() => _records.AsEnumerable().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
