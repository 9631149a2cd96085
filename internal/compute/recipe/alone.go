package recipe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Alone computes the record with an id, of the recipe's first table, from the
// file that should hold it. The table has that record or none, and the gaps that
// could hide it. Scenes' overrides are not looked for. The error is as Run's.
func (r *Recipe) Alone(p *project.Project, path, id string) (*table.Table, error) {
	stated, err := r.resolveTypes(p)
	if err != nil {
		return nil, err
	}
	j := r.newRun(p, Selection{}).newJob(r.tables[0])
	j.only = &onlyRecord{path, id}
	return j.compute(stated), nil
}

// onlyRecord narrows a job to one record.
type onlyRecord struct{ path, id string }

func (j *job) objectsOf(class string) ([]*project.Object, []project.Gap) {
	switch {
	case j.searcher != nil:
		return j.searcher.Objects(class)
	case j.only == nil:
		return j.project.Objects(class, j.givesRecords)
	case j.givesRecords(j.only.path) && j.project.Digest(j.only.path) != "":
		return j.project.ObjectsIn(class, []string{j.only.path})
	default:
		return nil, nil
	}
}

// narrow keeps the record's object. Once that is found, the file's other parts cannot hide it.
func (o *onlyRecord) narrow(objects []*project.Object, gaps []table.Gap) ([]*project.Object, []table.Gap) {
	objects = slices.DeleteFunc(objects, func(object *project.Object) bool {
		return !strings.HasPrefix(o.id+":", objectID(object)+":")
	})
	if len(objects) > 0 {
		gaps = nil
	}
	return objects, gaps
}

// mayGive reports whether the items bound so far can lead to the wanted record.
func (x *expansion) mayGive(f *frame, bound []*definition) bool {
	if x.only == nil || x.spec.key != nil {
		return true
	}
	id := objectID(x.object)
	for _, loop := range bound {
		key, ok := f.values[loop].value.Key()
		if !ok || key == "" {
			return true
		}
		id += ":" + key
	}
	return strings.HasPrefix(x.only.id+":", id+":")
}

// objectID uses the path of a file that has no GUID of its own.
func objectID(o *project.Object) string {
	asset := o.Asset()
	id := asset.GUID
	if owner, _ := asset.Project().PathOf(asset.GUID); owner != asset.Path {
		id = asset.Path
	}
	return id + ":" + strconv.FormatInt(o.ID(), 10)
}
