package convert

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/assetjson"
	"github.com/unity2data/unity2data/internal/classschema"
	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/internal/outdir"
	"github.com/unity2data/unity2data/internal/parallel"
	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/value"
)

// eachAsset calls visit, from several goroutines, with each selected asset that can be read.
func (r *run) eachAsset(stage string, visit func(*project.Asset) error) error {
	var done atomic.Int64
	return parallel.Each(r.assetPaths, func(_ int, path string) error {
		// A file that cannot be read has its diagnostic, and must not stop the others.
		if asset, _ := r.workspace.Project.Asset(path); asset != nil {
			if err := visit(asset); errors.Is(err, outdir.ErrNameTooLong) {
				r.found.Add(diag.Errorf(diag.LimitExceeded, path, 0, "its exported name is too long for the file system; shorten it"))
			} else if err != nil {
				return err
			}
		}
		r.progress(stage, int(done.Add(1)), len(r.assetPaths))
		return r.ctx.Err()
	})
}

func writeAssets(r *run) error {
	var mu sync.Mutex
	classes := map[*value.Class]bool{}
	err := r.eachAsset("assets", func(asset *project.Asset) error {
		file, err := r.folder.Create(assetjson.Path(asset.Path))
		if err != nil {
			return err
		}
		if err := errors.Join(assetjson.Write(file, asset), file.Close()); err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		r.result.Assets++
		for _, o := range asset.Objects {
			if class := o.Class(); class != nil {
				classes[class] = true
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.writeClassSchemas(slices.Collect(maps.Keys(classes)))
}

func (r *run) writeClassSchemas(inUse []*value.Class) error {
	if len(inUse) == 0 {
		return nil
	}
	declared := r.workspace.Project.Code().Classes()
	slices.SortFunc(inUse, func(a, b *value.Class) int {
		return cmp.Or(cmp.Compare(a.FullName, b.FullName), cmp.Compare(a.File, b.File))
	})
	return parallel.Each(inUse, func(_ int, class *value.Class) error {
		return r.folder.Put(classschema.Path(class, declared), classschema.JSON(class, declared))
	})
}
