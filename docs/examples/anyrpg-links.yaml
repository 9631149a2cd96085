# For AnyRPG/AnyRPGCore, whose loot tables name their items. With no tables, the workbook has a sheet for each class.
version: 1

links:
  # The game ignores case and spaces. The templates and the demo game each have an item of most names.
  Loot.itemName: {to: Item.resourceName, loose: true, nearest: true}
