
const UnityRecord = preload("unity_record.gd")

## Every record, in the order of their assets' paths.
@export var records: Array[UnityRecord] = []
# Positions in records.
@export_storage var _by_id: Dictionary = {}
@export_storage var _by_name: Dictionary = {}


## Returns the record with an id, or else the first with that name, or [code]null[/code].
func find(name_or_id: String) -> UnityRecord:
	var position: int = _by_id.get(name_or_id, _by_name.get(name_or_id, -1))
	return null if position < 0 else records[position]
