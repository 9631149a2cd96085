package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/schema"
)

func newValidateCommand() *cobra.Command {
	var options schema.Options
	var schemaFile, format string
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Check an export folder or single JSON files",
		Long: `Check an export folder, or single files, against the schemas of the formats, of
each table and of each C# class. Ids must be unique, each unresolved value must
be null, the manifest's files must exist, and the export must record no error.

Exit status: 0 if all is valid, 1 if there are problems, 2 if a path or the
--schema file cannot be used.`,
		Example: `  unity2data validate unity2data-out
  unity2data validate out/tables/weapons.json --schema balance.schema.json
  unity2data validate out --fail-on-unresolved --format github`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if cmd.Flags().Changed("schema") {
				var err error
				if options.Extra, err = readUserSchema(schemaFile); err != nil {
					return err
				}
			}
			report, err := validatePaths(paths, options)
			if err != nil {
				return err
			}
			if err := printValidation(cmd, report, format); err != nil {
				return err
			}
			if len(report.Problems) > 0 {
				return errFindings
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&schemaFile, "schema", "", "also check the given files, or each table of a folder, against the JSON Schema in `FILE`")
	cmd.Flags().BoolVar(&options.FailOnUnresolved, "fail-on-unresolved", false, "count every unknown value as a problem")
	formatFlag(cmd, &format, "text", "json", "github")
	return cmd
}

func readUserSchema(file string) (*schema.Schema, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("--schema: %w", err)
	}
	compiled, err := schema.Compile(source)
	if err != nil {
		return nil, fmt.Errorf("--schema: %s is not a usable JSON Schema: %w", file, err)
	}
	return compiled, nil
}

func validatePaths(paths []string, options schema.Options) (schema.Report, error) {
	total := schema.Report{Problems: []schema.Problem{}}
	told := map[schema.Problem]bool{} // files of one export share its schemas
	for _, path := range paths {
		report, err := schema.ValidatePath(path, options)
		if err != nil {
			return schema.Report{}, err
		}
		total.Files += report.Files
		total.Unresolved += report.Unresolved
		for _, p := range report.Problems {
			if !told[p] {
				told[p] = true
				total.Problems = append(total.Problems, p)
			}
		}
	}
	return total, nil
}

func printValidation(cmd *cobra.Command, report schema.Report, format string) error {
	out := cmd.OutOrStdout()
	if format == "json" {
		return jsonfile.Write(out, struct {
			FormatVersion int  `json:"format_version"`
			Valid         bool `json:"valid"`
			schema.Report
		}{jsonfile.FormatVersion, len(report.Problems) == 0, report})
	}
	for _, p := range report.Problems {
		message := schema.Problem{Path: p.Path, Record: p.Record, Message: p.Message}.String()
		finding := diag.Errorf(diag.Code(p.Code), p.File, p.Line, "%s", message)
		if format == "github" {
			fmt.Fprintln(out, finding.Annotation())
		} else {
			fmt.Fprintln(out, diag.Printable(finding.Error()))
		}
	}
	if isQuiet(cmd) {
		return nil
	}
	_, err := fmt.Fprintln(out, validationSummary(report))
	return err
}

func validationSummary(report schema.Report) string {
	checked := wording.Count(report.Files, "file") + " checked"
	if len(report.Problems) > 0 {
		return "invalid: " + checked + ", " + wording.Count(len(report.Problems), "problem")
	}
	return "valid: " + checked + ", " + wording.Count(report.Unresolved, "unresolved value")
}
