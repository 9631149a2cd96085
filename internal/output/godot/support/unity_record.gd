class_name UnityRecord
extends "unity_data.gd"
## The base of every table's records.

## Stays the same when the asset is renamed or moved.
@export var record_id: String
## The name that the recipe gives the record.
@export var record_name: String
## The file in the Unity project that the record comes from.
@export var record_source: String
