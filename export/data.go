package export

import "github.com/unity2data/unity2data/internal/compute/table"

// Asset is a resolved prefab, asset or scene, as docs/export.md describes its JSON.
type Asset struct {
	Path string `json:"path"`
	GUID string `json:"guid"`
	// Incomplete says why there may be more objects than are listed.
	Incomplete []string `json:"incomplete"`
	Objects    []Object `json:"objects"` // the main one, and then the hierarchy depth first
}

// Object is a GameObject, a component or a standalone object.
type Object struct {
	ID     string `json:"id"`
	Type   string `json:"type"`   // the short C# class name, else the engine type
	Node   string `json:"node"`   // the path of its GameObject, if it has one
	Name   string `json:"name"`   // if it has no GameObject
	Parent string `json:"parent"` // of a GameObject, the ID of the one above it
	Fields Values `json:"fields"`
	Unknowns
}

// Values are fields by name, as encoding/json decodes them, with each number as a json.Number.
type Values map[string]any

// Unknowns tells the nils that are unknown from those that mean none. Its keys
// are columns, or paths of fields such as "drops[2].item".
type Unknowns struct {
	Unresolved      map[string]string `json:"unresolved"`       // the reasons, for people
	UnresolvedCodes map[string]string `json:"unresolved_codes"` // such as "missing-field"
}

// Table is one of a recipe's tables.
type Table struct {
	Name    string   `json:"table"`
	Columns []string `json:"-"` // in the recipe's order
	Records []Record `json:"records"`
}

// Record is a row of a table.
type Record struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Source string `json:"source"` // the path of its asset
	Values Values `json:"values"`
	Unknowns
}

func tablesOf(computed []*table.Table) ([]Table, error) {
	var tables []Table
	for _, t := range computed {
		decoded, err := decode[Table](t.JSON())
		if err != nil {
			return nil, err
		}
		for _, column := range t.Columns {
			decoded.Columns = append(decoded.Columns, column.Name)
		}
		tables = append(tables, *decoded)
	}
	return tables, nil
}
