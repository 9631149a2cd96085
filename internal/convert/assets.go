package convert

import (
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/layout/assetjson"
	"github.com/unity2data/unity2data/internal/layout/classschema"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// assetWriter writes each asset's JSON, and then a schema for each class that they use.
type assetWriter struct {
	run     *run
	mu      sync.Mutex
	classes map[*value.Class]bool
}

func startAssets(r *run) (writer, error) {
	w := &assetWriter{run: r, classes: map[*value.Class]bool{}}
	return writer{visit: w.write, finish: w.writeClassSchemas}, nil
}

func (w *assetWriter) write(asset *project.Asset) error {
	err := w.run.stream(layout.Asset(asset.Path), func(file io.Writer) error { return assetjson.Write(file, asset) })
	if err != nil {
		return w.run.reportLongName(asset.Path, err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, o := range asset.Objects {
		if class := o.Class(); class != nil {
			w.classes[class] = true
		}
	}
	return nil
}

func (w *assetWriter) writeClassSchemas() error {
	if len(w.classes) == 0 {
		return nil
	}
	declared := classschema.NewCatalog(w.run.workspace.Project.Code().Classes())
	return parallel.Each(slices.Collect(maps.Keys(w.classes)), func(_ int, class *value.Class) error {
		return w.run.reportLongName(class.File, w.run.folder.Put(declared.Path(class), declared.JSON(class)))
	})
}
